import type { Fusion } from './choices';
import { add, mapGrid, scale } from './grid';
import { localMaxima } from './peaks';
import type { Grid } from './types';

const PEAK_THRESHOLD = 0.1;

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
  const lesser = localMaxima(grid, PEAK_THRESHOLD).slice(1);
  const mean = lesser.reduce((total, cell) => total + grid.values[cell], 0) / (lesser.length || 1);
  // The floor keeps a map when both pathways hold nothing but equal peaks.
  return Math.max((1 - mean) ** 2, 1e-6);
}
