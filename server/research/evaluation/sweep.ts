import { blur } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import { shuffledAuc } from '../metrics/auc';
import { fitMap } from '../metrics/score';
import type { Stimulus } from './dataset';
import { scoringSize, type GroundTruth } from './ground-truth';

/** The Gaussians that are tried, with σ as a share of the image's long side. */
export const BLURS = [0, 0.005, 0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05, 0.06, 0.08];

/** Blurring costs the cube of the grid's side, so the sweep has a coarser grid than the other scores. */
const SWEEP_CELLS = 96 * 72;

/** The shuffled AUC of a map under each of `BLURS`, as in figure 7 of the SCAFI paper. */
export function sweepBlur(unblurred: Grid, image: Stimulus, truth: GroundTruth): number[] {
  const size = scoringSize(image, SWEEP_CELLS);
  const elsewhere = truth.elsewhere(image, size);
  let map = fitMap(unblurred, size);
  return BLURS.map((sigma, step) => {
    // The variances of successive Gaussians add up, so each step needs only a narrow one.
    const added = Math.sqrt(sigma ** 2 - (BLURS[step - 1] ?? 0) ** 2);
    map = blur(map, added * Math.max(size.width, size.height));
    return shuffledAuc(map, image.fixations, elsewhere);
  });
}
