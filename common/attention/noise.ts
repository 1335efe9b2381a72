import type { Grid } from '../geometry/types';

/** How far a share moves when nothing that matters has changed, as when a page shifts by a few pixels. */
const NOISE = { relative: 0.08, least: 0.002 };
/** A single cell wavers more than a box. All cells together may gain `least` beyond that. */
const CELL_NOISE = { relative: 0.15, least: 0.001 };

/** The greatest change of this share that noise alone explains. */
export function noiseOf(share: number): number {
  return Math.max(NOISE.least, NOISE.relative * share);
}

export function isClearChange(before: number, after: number): boolean {
  return Math.abs(after - before) > noiseOf(Math.max(before, after));
}

/** Whether two grids of each cell's share differ by more than noise and a shift of one cell explain. */
export function differsClearly(before: Grid, after: Grid): boolean {
  return unexplained(before, after) > CELL_NOISE.least || unexplained(after, before) > CELL_NOISE.least;
}

/** The share that one grid has beyond the most that the other has in the same cell or next to it, with its noise. */
function unexplained({ width, height, values }: Grid, other: Grid): number {
  let total = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let most = 0;
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
          most = Math.max(most, other.values[row * width + column]);
        }
      }
      total += Math.max(0, values[y * width + x] - (1 + CELL_NOISE.relative) * most);
    }
  }
  return total;
}
