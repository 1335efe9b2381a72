import { differenceEuclidean, oklch, wcagContrast, type Rgb } from 'culori';
import { median } from 'd3-array';
import type { Box } from '../../../../common/geometry/types';
import type { Pixels } from '../../../images/picture';

/** How things look, read from the pixels. Styles would not tell what filters, opacity and layers make of them. */

/** The first screenful. */
export interface Screenshot extends Pixels {
  /** Its pixels for each pixel of the analysed image. */
  scale: number;
}

export interface Paint {
  /** WCAG's contrast ratio between the lightest and the darkest of its inside, which is that of a label on its fill. */
  contrast: number;
  /** Whether its fill differs clearly from what surrounds it. */
  isFilled: boolean;
  /** Its fill's chroma in OKLCH: 0 for grey, and about 0.2 for a strong blue. */
  chroma: number;
  /** Its fill's lightness in OKLCH, from 0 for black to 1 for white. */
  lightness: number;
}

/** The surroundings are read this many pixels from the edge, beyond a border or a focus ring. */
const MARGIN = 5;
/** So many of the lightest and of the darkest pixels may be strays. */
const STRAYS = 5;

/** A fill this far from its surroundings sets a button apart. In OKLab, black to white is 1. */
const FILLED = 0.2;

const distance = differenceEuclidean('oklab');

export function paintOf(screenshot: Screenshot, { x, y, width, height }: Box): Paint {
  // Round corners and borders are left out.
  const [side, top] = [Math.min(height / 3, width / 6), height / 6];
  const inside = pixelsIn(screenshot, { x: x + side, y: y + top, width: width - 2 * side, height: height - 2 * top });
  const sides = [
    { x, y: y - MARGIN, width, height: 1 },
    { x, y: y + height + MARGIN, width, height: 1 },
    { x: x - MARGIN, y, width: 1, height },
    { x: x + width + MARGIN, y, width: 1, height },
  ].map((line) => pixelsIn(screenshot, line));

  const { data } = screenshot;
  const colourOf = (offsets: number[]): Rgb => {
    const [r, g, b] = [0, 1, 2].map((channel) => (median(offsets, (offset) => data[offset + channel]) ?? 0) / 255);
    return { mode: 'rgb', r, g, b };
  };
  const luma = (offset: number) => 2 * data[offset] + 7 * data[offset + 1] + data[offset + 2];
  inside.sort((a, b) => luma(a) - luma(b));
  const fill = colourOf(inside);
  return {
    contrast: wcagContrast(colourOf(inside.slice(0, 2 * STRAYS)), colourOf(inside.slice(-2 * STRAYS))),
    // In a row or a stack of buttons, two sides meet a neighbour of the same colour.
    isFilled: sides.filter((side) => side.length && distance(fill, colourOf(side)) >= FILLED).length >= 2,
    chroma: oklch(fill).c,
    lightness: oklch(fill).l,
  };
}

/** The offset of each pixel's first byte. */
function pixelsIn({ width, height, scale }: Screenshot, box: Box): number[] {
  const span = (start: number, length: number, end: number) => {
    const first = Math.round(start * scale);
    return [Math.max(0, first), Math.min(end, first + Math.max(1, Math.round(length * scale)))];
  };
  const [[left, right], [top, bottom]] = [span(box.x, box.width, width), span(box.y, box.height, height)];
  const offsets = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) offsets.push(3 * (y * width + x));
  return offsets;
}
