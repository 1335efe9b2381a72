import { createGrid, extent, resize } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import { aucJudd, shuffledAuc } from './auc';
import { cc, kl, nss, sim, toDistribution } from './distribution';
import { emd } from './emd';
import type { Point } from './fixations';
import type { Metric } from './names';

/** What a map of one image is scored against. The two grids have one size. */
export interface Truth {
  fixations: readonly Point[];
  /** Sums to 1. */
  density: Grid;
  /** How many fixations on the dataset's other images fall in each cell. */
  elsewhere: Grid;
}

export type Scores = Partial<Record<Metric, number>>;

/** Scores a map of any size, stretched over the image. */
export function scoreMap(given: Grid, { fixations, density, elsewhere }: Truth, metrics: readonly Metric[]): Scores {
  const map = fitMap(given, density);
  let distribution: Grid | undefined;
  const formulas: Record<Metric, () => number> = {
    sauc: () => shuffledAuc(map, fixations, elsewhere),
    auc: () => aucJudd(map, fixations),
    nss: () => nss(map, fixations),
    cc: () => cc(map, density),
    sim: () => sim((distribution ??= toDistribution(map)), density),
    kl: () => kl((distribution ??= toDistribution(map)), density),
    emd: () => emd((distribution ??= toDistribution(map)), density),
  };
  return Object.fromEntries(metrics.map((metric) => [metric, formulas[metric]()]));
}

/** Resizes a map. A constant one stays exactly so, since the metrics would read rounding errors as structure. */
export function fitMap(map: Grid, size: Size): Grid {
  const { min, max } = extent(map);
  return max - min > 1e-6 * Math.abs(max) ? resize(map, size) : createGrid(size);
}
