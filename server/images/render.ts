import type { Rendering } from '../saliency/choices';
import { extent, resampling, resize } from '../saliency/grid';
import type { Analysis, Grid, ImageSource, Size } from '../saliency/types';
import { drawMarkers } from './markers';
import { DEFAULT_OPACITY, levelsOf, palette, type Look } from './paint';
import { openImage, openPicture, type Pixels } from './picture';
import { sharp } from './sharp';

const QUICK_PNG = { compressionLevel: 2 };

/** A PNG of the image's size. `opacity` is the overlay's, from 0 to 1. */
export async function render(
  source: ImageSource,
  analysis: Analysis,
  rendering: Rendering,
  opacity = DEFAULT_OPACITY,
): Promise<Buffer> {
  if (rendering === 'map') return encodePng(greyMap(analysis), analysis);
  const picture = await openPicture(source, analysis.background);
  const pixels = await picture.decode(analysis);
  tint(pixels, analysis.map, rendering, rendering === 'overlay' ? opacity : 1);
  if (rendering === 'overlay') await drawMarkers(pixels, analysis);
  return encodePng(pixels.data, pixels);
}

/** The upright picture as a PNG, alone or under a coloured grid. Alone and without a background, it keeps its alpha. */
export async function renderPicture(
  source: ImageSource,
  background?: string,
  layer?: { grid: Grid; look: Look },
): Promise<Buffer> {
  if (!background && !layer) {
    const { header, explained } = await openImage(source);
    return explained(() => header.load().png(QUICK_PNG).toBuffer());
  }
  const picture = await openPicture(source, background);
  const pixels = await picture.decode(picture);
  if (layer) tint(pixels, layer.grid, layer.look, DEFAULT_OPACITY);
  return encodePng(pixels.data, pixels);
}

function greyMap({ map, width, height }: Analysis): Uint8Array {
  // No pixel need lie on the grid's peak, so white is the greatest value after resampling.
  let peak = 0;
  forEachRow(map, { width, height }, (values) => (peak = Math.max(peak, extent({ width, height: 1, values }).max)));
  const grey = new Uint8Array(width * height);
  const factor = 255 / (peak || 1);
  forEachRow(map, { width, height }, (values, y) => {
    for (let x = 0, i = y * width; x < width; x++) grey[i++] = values[x] * factor + 0.5;
  });
  return grey;
}

/** Blends in place, which is several times as fast as libvips's compositing and needs no second full-size image. */
function tint(pixels: Pixels, grid: Grid, look: Look, opacity: number): void {
  const { data, width } = pixels;
  const colours = palette(look);
  const levels = new Uint8ClampedArray(width);
  const strength = Math.round((opacity * 2 ** 16) / 255);
  forEachRow(grid, pixels, (values, y) => {
    levelsOf(values, look, levels);
    for (let x = 0, i = 3 * y * width; x < width; x++, i += 3) {
      const colour = 4 * levels[x];
      const alpha = colours[colour + 3] * strength;
      if (alpha === 0) continue;
      data[i] += ((colours[colour] - data[i]) * alpha + 0x8000) >> 16;
      data[i + 1] += ((colours[colour + 1] - data[i + 1]) * alpha + 0x8000) >> 16;
      data[i + 2] += ((colours[colour + 2] - data[i + 2]) * alpha + 0x8000) >> 16;
    }
  });
}

/** The rows of the grid at another size, one at a time, since all of them may take hundreds of megabytes. */
function forEachRow(grid: Grid, { width, height }: Size, visit: (values: Float32Array, y: number) => void): void {
  const wide = resize(grid, { width, height: grid.height }).values;
  const row = new Float32Array(width);
  resampling(grid.height, height).forEach(({ start, weights }, y) => {
    row.fill(0);
    for (let k = 0; k < weights.length; k++) {
      const weight = weights[k];
      for (let x = 0, i = (start + k) * width; x < width; x++) row[x] += weight * wide[i++];
    }
    visit(row, y);
  });
}

function encodePng(data: Uint8Array, { width, height }: Size): Promise<Buffer> {
  const grey = data.length === width * height;
  return sharp(data, { raw: { width, height, channels: grey ? 1 : 3 } })
    .toColourspace(grey ? 'b-w' : 'srgb')
    .png(QUICK_PNG)
    .toBuffer();
}
