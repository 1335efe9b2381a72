import { gaussian, resampling, type Taps } from './taps';
import type { Grid, Size } from './types';

/** Arithmetic on maps. No function changes its argument. */

export function createGrid({ width, height }: Size, valueAt?: (x: number, y: number) => number): Grid {
  const values = new Float32Array(width * height);
  if (valueAt) for (let y = 0, i = 0; y < height; y++) for (let x = 0; x < width; x++) values[i++] = valueAt(x, y);
  return { width, height, values };
}

export function mapGrid(grid: Grid, change: (value: number, index: number) => number): Grid {
  const result = createGrid(grid);
  for (let i = 0; i < grid.values.length; i++) result.values[i] = change(grid.values[i], i);
  return result;
}

export function sum({ values }: Grid): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function extent({ values }: Grid): { min: number; max: number } {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  return { min, max };
}

/** value × factor + offset. This and `add` have loops of their own, since a call for each cell costs more than the sum. */
export function scale(grid: Grid, factor: number, offset = 0): Grid {
  const result = createGrid(grid);
  for (let i = 0, from = grid.values, to = result.values; i < from.length; i++) to[i] = from[i] * factor + offset;
  return result;
}

export function add(a: Grid, b: Grid, factorOfB = 1): Grid {
  const result = createGrid(a);
  for (let i = 0, to = result.values; i < to.length; i++) to[i] = a.values[i] + b.values[i] * factorOfB;
  return result;
}

/** Divides by the maximum, which keeps ratios. */
export function scaleToPeak(grid: Grid): Grid {
  return scale(grid, 1 / (extent(grid).max || 1));
}

/** Stretches to the range from 0 to 1. A constant grid becomes 0. */
export function stretch(grid: Grid): Grid {
  const { min, max } = extent(grid);
  const factor = 1 / (max - min || 1);
  return scale(grid, factor, -min * factor);
}

/** The size with this shape and long side. */
export function fitLongSide({ width, height }: Size, longSide: number, least = 1): Size {
  const factor = longSide / Math.max(width, height);
  return { width: Math.max(least, Math.round(width * factor)), height: Math.max(least, Math.round(height * factor)) };
}

/** The bilinear value at a point given in shares of the width and height. */
export function sample({ width, height, values }: Grid, u: number, v: number): number {
  const x = Math.min(Math.max(u * width - 0.5, 0), width - 1);
  const y = Math.min(Math.max(v * height - 0.5, 0), height - 1);
  const left = Math.floor(x);
  const top = Math.floor(y);
  const right = Math.min(left + 1, width - 1);
  const above = top * width;
  const below = Math.min(top + 1, height - 1) * width;
  const upper = values[above + left] + (values[above + right] - values[above + left]) * (x - left);
  const lower = values[below + left] + (values[below + right] - values[below + left]) * (x - left);
  return upper + (lower - upper) * (y - top);
}

/** Bilinear when enlarging and area-weighted when reducing. */
export function resize(grid: Grid, size: Size): Grid {
  if (grid.width === size.width && grid.height === size.height) return grid;
  return filter(grid, resampling(grid.width, size.width), resampling(grid.height, size.height));
}

/** A Gaussian with σ in cells. The edges are mirrored, so no attention is lost there. */
export function blur(grid: Grid, sigma: number): Grid {
  if (sigma < 0.1) return grid;
  return filter(grid, gaussian(grid.width, sigma), gaussian(grid.height, sigma));
}

function filter(grid: Grid, across: Taps[], down: Taps[]): Grid {
  return filterRowsAndTranspose(filterRowsAndTranspose(grid, across), down);
}

/** Takes four rows at a time, so that their sums do not wait for one another. Past the end it repeats the last row. */
function filterRowsAndTranspose({ width, height, values }: Grid, taps: Taps[]): Grid {
  const result = new Float32Array(taps.length * height);
  for (let x = 0; x < taps.length; x++) {
    const { start, weights } = taps[x];
    for (let y0 = 0; y0 < height; y0 += 4) {
      const y1 = Math.min(y0 + 1, height - 1);
      const y2 = Math.min(y0 + 2, height - 1);
      const y3 = Math.min(y0 + 3, height - 1);
      let sum0 = 0;
      let sum1 = 0;
      let sum2 = 0;
      let sum3 = 0;
      for (let k = 0, at = start; k < weights.length; k++, at++) {
        const weight = weights[k];
        sum0 += weight * values[y0 * width + at];
        sum1 += weight * values[y1 * width + at];
        sum2 += weight * values[y2 * width + at];
        sum3 += weight * values[y3 * width + at];
      }
      result[x * height + y0] = sum0;
      result[x * height + y1] = sum1;
      result[x * height + y2] = sum2;
      result[x * height + y3] = sum3;
    }
  }
  return { width: height, height: taps.length, values: result };
}
