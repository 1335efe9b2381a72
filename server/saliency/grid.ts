import type { Grid, Size } from './types';

/** Arithmetic on maps. Free of Node, since the webview uses it too. No function changes its argument. */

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

export function scale(grid: Grid, factor: number): Grid {
  return mapGrid(grid, (value) => value * factor);
}

/** Divides by the maximum, which keeps ratios. */
export function scaleToPeak(grid: Grid): Grid {
  return scale(grid, 1 / (extent(grid).max || 1));
}

/** Stretches to the range from 0 to 1. A constant grid becomes 0. */
export function stretch(grid: Grid): Grid {
  const { min, max } = extent(grid);
  return mapGrid(grid, (value) => (value - min) / (max - min || 1));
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

/** One output cell as a weighted sum of the input cells from `start` on. */
export interface Taps {
  start: number;
  weights: Float32Array;
}

export function resampling(from: number, to: number): Taps[] {
  const step = from / to;
  const half = Math.max(step, 1) / 2;
  return Array.from({ length: to }, (_, i) => {
    const low = Math.max(0, (i + 0.5) * step - half);
    const high = Math.min(from, (i + 0.5) * step + half);
    const start = Math.floor(low);
    const weights = new Float32Array(Math.ceil(high) - start);
    for (let k = 0; k < weights.length; k++) {
      weights[k] = (Math.min(high, start + k + 1) - Math.max(low, start + k)) / (high - low);
    }
    return { start, weights };
  });
}

function gaussian(length: number, sigma: number): Taps[] {
  const radius = Math.ceil(3.5 * sigma);
  const kernel = Array.from({ length: 2 * radius + 1 }, (_, k) => Math.exp(-((k - radius) ** 2) / (2 * sigma ** 2)));
  const total = kernel.reduce((a, b) => a + b);
  const period = 2 * length;
  return Array.from({ length }, (_, i) => {
    const start = Math.max(0, i - radius);
    const weights = new Float32Array(Math.min(length, i + radius + 1) - start);
    for (let k = 0; k < kernel.length; k++) {
      const phase = (((i + k - radius) % period) + period) % period;
      weights[Math.min(phase, period - 1 - phase) - start] += kernel[k] / total;
    }
    return { start, weights };
  });
}

function filter(grid: Grid, across: Taps[], down: Taps[]): Grid {
  return filterRowsAndTranspose(filterRowsAndTranspose(grid, across), down);
}

function filterRowsAndTranspose({ width, height, values }: Grid, taps: Taps[]): Grid {
  const result = new Float32Array(taps.length * height);
  for (let x = 0; x < taps.length; x++) {
    const { start, weights } = taps[x];
    for (let y = 0, row = start; y < height; y++, row += width) {
      let total = 0;
      for (let k = 0; k < weights.length; k++) total += weights[k] * values[row + k];
      result[x * height + y] = total;
    }
  }
  return { width: height, height: taps.length, values: result };
}
