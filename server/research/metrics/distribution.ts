import { extent, mapGrid, sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import { cellOf, type Point } from './fixations';

/** Normalized scanpath saliency: the map's mean z-score at the fixations. A constant map scores 0. */
export function nss(map: Grid, fixations: readonly Point[]): number {
  const { mean, deviation } = moments(map);
  const total = fixations.reduce((sum, point) => sum + map.values[cellOf(map, point)] - mean, 0);
  return deviation ? total / fixations.length / deviation : 0;
}

/** Pearson's correlation of two grids of one size. It is 0 where either is constant. */
export function cc(a: Grid, b: Grid): number {
  const [first, second] = [moments(a), moments(b)];
  if (!first.deviation || !second.deviation) return 0;
  let total = 0;
  for (let i = 0; i < a.values.length; i++) total += (a.values[i] - first.mean) * (b.values[i] - second.mean);
  return total / a.values.length / (first.deviation * second.deviation);
}

/** Similarity: the mass that two distributions have in common. */
export function sim({ values: p }: Grid, { values: q }: Grid): number {
  let total = 0;
  for (let i = 0; i < p.length; i++) total += p[i] < q[i] ? p[i] : q[i];
  return total;
}

/** The Kullback-Leibler divergence of a predicted distribution from the true one, with the MIT benchmark's ε. */
export function kl({ values: predicted }: Grid, { values: truth }: Grid): number {
  let total = 0;
  for (let i = 0; i < truth.length; i++) {
    if (truth[i] > 0) total += truth[i] * Math.log(Number.EPSILON + truth[i] / (predicted[i] + Number.EPSILON));
  }
  return total;
}

/** Scales a map to a sum of 1, after lifting a negative minimum to 0. An empty map becomes uniform. */
export function toDistribution(map: Grid): Grid {
  const floor = Math.min(0, extent(map).min);
  const mass = sum(map) - floor * map.values.length;
  if (mass <= 0) return mapGrid(map, () => 1 / map.values.length);
  const values = new Float32Array(map.values.length);
  for (let i = 0; i < values.length; i++) values[i] = (map.values[i] - floor) / mass;
  return { ...map, values };
}

/** In one pass. Measuring from the first value keeps a constant map's deviation at exactly 0. */
function moments({ values }: Grid): { mean: number; deviation: number } {
  const origin = values[0];
  let total = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const offset = values[i] - origin;
    total += offset;
    squares += offset * offset;
  }
  const shift = total / values.length;
  return { mean: origin + shift, deviation: Math.sqrt(squares / values.length - shift * shift) };
}
