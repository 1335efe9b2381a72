import type { Grid } from '../../../common/geometry/types';
import { cellOf, type Point } from './fixations';

/**
 * Shuffled AUC: the chance that a fixation outranks one made on another image, with ties counting half.
 * `elsewhere` counts those other fixations in each cell of the map. With none, the result is NaN.
 */
export function shuffledAuc(map: Grid, fixations: readonly Point[], elsewhere: Grid): number {
  const levels = fixatedLevels(map, fixations);
  const { below, tied, total } = tally(map.values, elsewhere.values, levels);
  let beaten = 0;
  let wins = 0;
  levels.forEach(({ hits }, i) => {
    beaten += below[i];
    wins += hits * (beaten + tied[i] / 2);
    beaten += tied[i];
  });
  return wins / (fixations.length * total);
}

/**
 * AUC-Judd: the ROC curve of fixations against all other cells, with a threshold at each fixated value.
 * The usual code breaks ties with random noise. This is the mean over that noise, so it needs no seed.
 */
export function aucJudd(map: Grid, fixations: readonly Point[]): number {
  const levels = fixatedLevels(map, fixations);
  const unfixated = new Float32Array(map.values.length).fill(1);
  for (const point of fixations) unfixated[cellOf(map, point)] = 0;
  const { below, tied, total } = tally(map.values, unfixated, levels);
  if (levels.length === 1 && tied[0] === total) return 0.5;

  let [area, hitsSoFar, alarmsSoFar, above] = [0, 0, 0, 0];
  const extendCurve = (alarms: number, hits: number) => {
    area += (alarms - alarmsSoFar) * (hitsSoFar + hits / 2);
    alarmsSoFar = alarms;
    hitsSoFar += hits;
  };
  for (let i = levels.length - 1; i >= 0; i--) {
    const { hits, cells } = levels[i];
    above += below[i + 1];
    for (let k = 1; k <= cells.size; k++) extendCurve(above + (tied[i] * k) / (cells.size + 1), hits / cells.size);
    above += tied[i];
  }
  extendCurve(total, 0);
  return total ? area / (fixations.length * total) : 0.5;
}

/** A value of the map that was fixated: how often, and in which cells. */
interface Level {
  value: number;
  hits: number;
  cells: Set<number>;
}

function fixatedLevels(map: Grid, fixations: readonly Point[]): Level[] {
  const levels = new Map<number, Level>();
  for (const point of fixations) {
    const cell = cellOf(map, point);
    const value = map.values[cell];
    const level = levels.get(value) ?? { value, hits: 0, cells: new Set() };
    level.hits++;
    level.cells.add(cell);
    levels.set(value, level);
  }
  return [...levels.values()].sort((a, b) => a.value - b.value);
}

/** Sums the weights of the cells that tie with level i, and of those between it and the level below. No sort of the map. */
function tally(values: Float32Array, weights: Float32Array, levels: Level[]) {
  const bounds = Float32Array.from([-Infinity, ...levels.map(({ value }) => value), Infinity]);
  const below = new Float64Array(levels.length + 1);
  const tied = new Float64Array(levels.length + 1);
  let total = 0;
  let rank = 0;
  for (let cell = 0; cell < values.length; cell++) {
    const weight = weights[cell];
    if (weight === 0) continue;
    const value = values[cell];
    // Maps are smooth, so a cell's rank is a step or two from its neighbour's.
    while (value > bounds[rank + 1]) rank++;
    while (value <= bounds[rank]) rank--;
    if (value === bounds[rank + 1]) tied[rank] += weight;
    else below[rank] += weight;
    total += weight;
  }
  return { below, tied, total };
}
