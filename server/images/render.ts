import type { Analysis, ImageSource } from '../../common/attention/analysis';
import { DEFAULT_OPACITY, levelOf, palette, type Look } from '../../common/attention/paint';
import { mapGrid } from '../../common/geometry/grid';
import type { Grid, Size } from '../../common/geometry/types';
import type { Rendering } from '../../common/models/options';
import { joinParts, type Parts } from '../base/files';
import { encodeInBands, QUICK_PNG } from './bands';
import { drawMarkers } from './markers';
import { openImage, openPicture, type Pixels } from './picture';
import { Rows } from './rows';

/** A PNG of the image's size. `opacity` is the overlay's, from 0 to 1. */
export async function renderInParts(
  source: ImageSource,
  analysis: Analysis,
  rendering: Rendering,
  opacity = DEFAULT_OPACITY,
): Promise<Parts> {
  if (rendering === 'map') return renderGrey(analysis);
  const picture = await openPicture(source, analysis.background);
  const tint = tinter(analysis.map, analysis, rendering, rendering === 'overlay' ? opacity : 1);
  return encodeInBands(analysis, 3, async (band) => {
    const pixels = await picture.decode({ width: analysis.width, height: band.height }, band);
    tint(pixels, band.y);
    if (rendering === 'overlay') await drawMarkers(pixels, band.y, analysis);
    return pixels.data;
  });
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
  const tint = layer && tinter(layer.grid, picture, layer.look, DEFAULT_OPACITY);
  const parts = await encodeInBands(picture, 3, async (band) => {
    const pixels = await picture.decode({ width: picture.width, height: band.height }, band);
    tint?.(pixels, band.y);
    return pixels.data;
  });
  return joinParts(parts);
}

function renderGrey({ map, width, height }: Analysis): Promise<Parts> {
  const rows = new Rows(map, { width, height });
  // No pixel need lie on the grid's peak, so white is the greatest value after resampling.
  const gain = 255 / (rows.peak() || 1);
  return encodeInBands({ width, height }, 1, (band) => {
    const grey = new Uint8Array(width * band.height);
    for (let y = 0; y < band.height; y++) rows.read(band.y + y, grey.subarray(y * width), gain);
    return grey;
  });
}

/** Blends a grid into the rows from `top` on, in place, which is several times as fast as libvips's compositing. */
function tinter(grid: Grid, image: Size, look: Look, opacity: number): (pixels: Pixels, top: number) => void {
  const rows = new Rows(
    mapGrid(grid, (value) => levelOf(value, look)),
    image,
  );
  const levels = new Uint8Array(image.width);
  const strength = Math.round((opacity * 2 ** 16) / 255);
  return ({ data, width, height }, top) => {
    for (let y = 0; y < height; y++) {
      rows.read(top + y, levels);
      tintRow(data.subarray(3 * y * width), levels, palette(look), strength);
    }
  };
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
