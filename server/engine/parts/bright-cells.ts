import { createGrid } from '../../../common/geometry/grid';
import type { Box, Grid } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import { CELL, lightnessOfGrey } from './oklab';

/** A scroll bar or a window's border lies in so many outermost cells, above any veil. */
export const FRAME = 2;
/** Reducing an image overshoots at edges by up to this much lightness. */
const RINGING = 0.06;

/** The lightness of a page's ground. Text and pictures are mostly darker, so it is taken from near the top. */
export function groundOf(lightnesses: Float32Array): number {
  return lightnesses.toSorted()[Math.floor(0.85 * lightnesses.length)];
}

/** 1 for each cell inside the frame that has a pixel lighter than both the ground and `least`. */
export function brightCells({ width, height, data }: Pixels, ground: number, least: number): Grid {
  const cells = createGrid({ width: width / CELL, height: height / CELL });
  let grey = 255;
  while (lightnessOfGrey(grey) > Math.max(least, ground + RINGING)) grey--;
  const margin = FRAME * CELL;
  for (let y = margin; y < height - margin; y++) {
    for (let x = margin, at = 3 * (y * width + x); x < width - margin; x++, at += 3) {
      if (data[at] + 2 * data[at + 1] + data[at + 2] <= 4 * grey) continue;
      cells.values[Math.floor(y / CELL) * cells.width + Math.floor(x / CELL)] = 1;
    }
  }
  return cells;
}

/** The box around some cells of a grid of this width. */
export function boxAround(cells: number[], width: number): Box {
  if (!cells.length) return { x: 0, y: 0, width: 0, height: 0 };
  const [columns, rows] = [cells.map((cell) => cell % width), cells.map((cell) => Math.floor(cell / width))];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) + 1 - x, height: Math.max(...rows) + 1 - y };
}

/** The cells of a grid of this width that lie in a box. */
export function cellsIn(box: Box, width: number): number[] {
  const cellAt = (i: number) => (box.y + Math.floor(i / box.width)) * width + box.x + (i % box.width);
  return Array.from({ length: box.width * box.height }, (_, i) => cellAt(i));
}
