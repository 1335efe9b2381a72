import { createGrid } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';

/** A place in an image, in shares of its width and height: from 0 up to, but not including, 1. */
export interface Point {
  u: number;
  v: number;
}

/** An image's size in pixels, and where people looked in it. */
export interface Gaze extends Size {
  fixations: readonly Point[];
}

/** Each viewer's fixations on one image, in the order that they were made. */
export type Scanpaths = readonly (readonly Point[])[];

/** The index of the cell under a point. */
export function cellOf({ width, height }: Size, { u, v }: Point): number {
  // Without the nudge, rounding can put pixel 15 of 22 at 14.999…
  const along = (share: number, length: number) => Math.min(length - 1, Math.floor(share * length + 1e-9));
  return along(v, height) * width + along(u, width);
}

export function countFixations(fixations: readonly Point[], size: Size): Grid {
  const counts = createGrid(size);
  for (const point of fixations) counts.values[cellOf(size, point)]++;
  return counts;
}

/**
 * The ground-truth density on a grid of any shape: a Gaussian on each fixation, mirrored at the edges. It sums to 1.
 * σ is a share of the image's long side.
 */
export function density(gaze: Gaze, size: Size, sigma: number): Grid {
  const grid = createGrid(size);
  const pixels = sigma * Math.max(gaze.width, gaze.height);
  for (const { u, v } of gaze.fixations) {
    const across = bell(u, pixels / gaze.width, size.width);
    const down = bell(v, pixels / gaze.height, size.height);
    for (let y = 0; y < down.weights.length; y++) {
      const weight = down.weights[y] / gaze.fixations.length;
      const row = (down.start + y) * size.width + across.start;
      for (let x = 0; x < across.weights.length; x++) grid.values[row + x] += weight * across.weights[x];
    }
  }
  return grid;
}

/** A Gaussian over a line of cells, cut at 4σ. Its centre and σ are shares of the line. */
function bell(centre: number, sigma: number, length: number) {
  const first = Math.floor((centre - 4 * sigma) * length);
  const last = Math.floor((centre + 4 * sigma) * length);
  const start = Math.max(0, Math.min(length - 1, first));
  const weights = new Float64Array(Math.min(length - 1, last) - start + 1);
  let total = 0;
  for (let cell = first; cell <= last; cell++) {
    // The floor keeps a Gaussian that is far narrower than a cell from vanishing.
    const weight = Math.exp(-0.5 * (((cell + 0.5) / length - centre) / sigma) ** 2) + 1e-30;
    const phase = ((cell % (2 * length)) + 2 * length) % (2 * length);
    weights[Math.min(phase, 2 * length - 1 - phase) - start] += weight;
    total += weight;
  }
  return { start, weights: weights.map((weight) => weight / total) };
}
