import { add, mapGrid, scale } from '../../../common/geometry/grid';
import { localMaxima } from '../../../common/geometry/peaks';
import type { Grid } from '../../../common/geometry/types';
import type { Fusion } from '../../../common/models/options';

const PEAK_THRESHOLD = 0.1;
/** A peak counts in full once it stands this far above the threshold, and above the way to a higher one. */
const CLEAR = 0.05;

/** Joins two pathways that each have a maximum of 1. Gives the map, and the pathways as they were weighted in it. */
export function fuse(first: Grid, second: Grid, fusion: Fusion): [map: Grid, first: Grid, second: Grid] {
  const [a, b] = [first, second].map((grid) => (fusion === 'maxima' ? scale(grid, maximaWeight(grid)) : grid));
  return [fusion === 'maximum' ? mapGrid(a, (value, i) => Math.max(value, b.values[i])) : add(a, b), a, b];
}

/**
 * Algorithm 1: a map with one clear peak outweighs a map with many alike. As in Itti's original, the global maximum
 * stays out of the mean, or a map with a single peak would be erased.
 */
export function maximaWeight(grid: Grid): number {
  const peaks = localMaxima(grid, PEAK_THRESHOLD);
  let [total, count] = [0, 0];
  for (let i = 1; i < peaks.length; i++) {
    const height = grid.values[peaks[i]];
    // A ripple that comes and goes with rounding must not move the mean, so a peak counts by how clear it is.
    const clearance = Math.min(height - PEAK_THRESHOLD, height - saddle(grid, peaks[i], peaks.slice(0, i)));
    const part = Math.min(1, clearance / CLEAR);
    total += part * height;
    count += part;
  }
  // The floor keeps a map when both pathways hold nothing but equal peaks.
  return Math.max((1 - total / Math.max(1, count)) ** 2, 1e-6);
}

/** The lowest value on the straight way from a peak to the nearest of the higher ones. */
function saddle({ width, values }: Grid, peak: number, higher: number[]): number {
  const [x, y] = [peak % width, Math.floor(peak / width)];
  const { across, down } = higher
    .map((other) => ({ across: (other % width) - x, down: Math.floor(other / width) - y }))
    .reduce((a, b) => (a.across ** 2 + a.down ** 2 <= b.across ** 2 + b.down ** 2 ? a : b));
  const steps = Math.max(Math.abs(across), Math.abs(down));
  let lowest = values[peak];
  for (let step = 1; step < steps; step++) {
    lowest = Math.min(
      lowest,
      values[peak + Math.round((down * step) / steps) * width + Math.round((across * step) / steps)],
    );
  }
  return lowest;
}
