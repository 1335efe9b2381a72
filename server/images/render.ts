import type { Analysis, ImageSource } from '../../common/attention/analysis';
import { DEFAULT_OPACITY, levelOf, palette, type Look } from '../../common/attention/paint';
import { mapGrid } from '../../common/geometry/grid';
import type { Grid, Size } from '../../common/geometry/types';
import type { Rendering } from '../../common/models/options';
import { drawMarkers } from './markers';
import { openImage, openPicture, type Pixels } from './picture';
import { Rows } from './rows';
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
  const rows = new Rows(map, { width, height });
  // No pixel need lie on the grid's peak, so white is the greatest value after resampling.
  const gain = 255 / (rows.peak() || 1);
  const grey = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) rows.read(y, grey.subarray(y * width), gain);
  return grey;
}

/** Blends in place, which is several times as fast as libvips's compositing and needs no second full-size image. */
function tint(pixels: Pixels, grid: Grid, look: Look, opacity: number): void {
  const { data, width, height } = pixels;
  const rows = new Rows(
    mapGrid(grid, (value) => levelOf(value, look)),
    pixels,
  );
  const levels = new Uint8Array(width);
  const strength = Math.round((opacity * 2 ** 16) / 255);
  for (let y = 0; y < height; y++) {
    rows.read(y, levels);
    tintRow(data.subarray(3 * y * width), levels, palette(look), strength);
  }
}

/** Alpha times `strength` is a fraction of 2¹⁶. */
function tintRow(rgb: Uint8Array, levels: Uint8Array, colours: Uint8ClampedArray, strength: number): void {
  for (let x = 0, i = 0; x < levels.length; x++, i += 3) {
    const colour = 4 * levels[x];
    const alpha = colours[colour + 3] * strength;
    if (alpha === 0) continue;
    rgb[i] += ((colours[colour] - rgb[i]) * alpha + 0x8000) >> 16;
    rgb[i + 1] += ((colours[colour + 1] - rgb[i + 1]) * alpha + 0x8000) >> 16;
    rgb[i + 2] += ((colours[colour + 2] - rgb[i + 2]) * alpha + 0x8000) >> 16;
  }
}

function encodePng(data: Uint8Array, { width, height }: Size): Promise<Buffer> {
  const grey = data.length === width * height;
  return sharp(data, { raw: { width, height, channels: grey ? 1 : 3 } })
    .toColourspace(grey ? 'b-w' : 'srgb')
    .png(QUICK_PNG)
    .toBuffer();
}
