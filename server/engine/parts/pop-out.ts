import { add, blur, mapGrid, sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import type { Terms } from '../../inference/weights/head-file';
import { toOklabCells, type Moments } from './oklab';
import { withoutRim } from './rim';
import { veilOver } from './veil';

/** Each is a σ in cells, of which a screenful's long side has about 100. */
const SURROUND = 2.25;
const CONTRAST_POOL = 1.1;
const COLOUR_POOL = 0.75;
/** How much a difference from blue to yellow counts, against one from red to green, which the eye resolves better. */
const BLUE_YELLOW = 0.5;

/**
 * The factor by which contrast, colour and a dialog's veil multiply the density of `ui` in each cell. The head does not
 * get these terms as inputs, since it would learn to cancel them.
 */
export function popOut(pixels: Pixels, weights: Terms): Grid {
  const cells = toOklabCells(withoutRim(pixels));
  const contrast = rootMean(energy(cells.lightness), CONTRAST_POOL);
  const colour = rootMean(add(energy(cells.a), energy(cells.b), BLUE_YELLOW), COLOUR_POOL);
  const veil = veilOver(pixels, cells);
  const strong = contrast.values.toSorted()[Math.floor(0.98 * contrast.values.length)] + 1e-3;
  // Colour counts against the screenful's own, so one red badge stands out on a grey page and not on a gaudy one.
  // The square leaves ordinary colour, as in photos, nearly alone.
  const vivid = 0.02 + (4 * sum(colour)) / colour.values.length;
  return mapGrid(contrast, (value, i) =>
    Math.exp(
      weights.contrast * Math.log(0.05 + value / strong) +
        weights.colour * Math.log(1 + (colour.values[i] / vivid) ** 2) -
        weights.veil * (veil?.values[i] ?? 0),
    ),
  );
}

/** The mean square of the difference between a cell's pixels and their surround. */
function energy({ mean, variance }: Moments): Grid {
  const surround = blur(mean, SURROUND).values;
  return mapGrid(variance, (own, i) => own + (mean.values[i] - surround[i]) ** 2);
}

function rootMean(squares: Grid, sigma: number): Grid {
  return mapGrid(blur(squares, sigma), Math.sqrt);
}
