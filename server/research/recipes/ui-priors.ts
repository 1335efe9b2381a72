import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { add, createGrid, mapGrid, resize, scale, sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import { VIEWINGS, type Viewing } from '../../../common/models/catalog';
import { shapeWeights, type ShapeWeights } from '../../engine/models/ui';
import { openPicture } from '../../images/picture';
import type { Tensor } from '../../inference/networks/ops';
import { PRIOR_SIDE, SCREEN_SHAPES } from '../../inference/networks/ui';
import { asChannels, originals } from '../training/batches';
import type { Example } from '../training/examples';

type Shape = (typeof SCREEN_SHAPES)[number];

const SIZE = { width: PRIOR_SIDE, height: PRIOR_SIDE };
/** Keeps the logarithm finite where nobody happened to look. */
const FLOOR = 0.02;

/** The file of a dataset's `mean-maps` folder that each shape starts from, and how many images it counts as. */
const MEAN_MAPS: Partial<Record<Shape, { screen: string; images: number }>> = {
  wide: { screen: 'web', images: 35 },
  squarish: { screen: 'web', images: 200 },
  portrait: { screen: 'mobile', images: 200 },
};
const SECONDS: Record<Viewing, string> = { whole: '7s', glance: '1s' };

export function weightsOf({ isPhoto, image }: Example): ShapeWeights {
  return isPhoto ? { wide: 0, squarish: 0, portrait: 0, photo: 1 } : shapeWeights(image);
}

/** Where the priors start: the logarithm of the mean gaze on each shape of screen, for each viewing time. */
export async function meanGazePriors(examples: Example[], folders: string[]): Promise<Tensor> {
  const priors: Grid[] = [];
  for (const shape of SCREEN_SHAPES) {
    for (const [channel, viewing] of VIEWINGS.entries()) {
      const terms = [
        ...originals(examples).map((example) => ({
          grid: example.targets[channel],
          weight: weightsOf(example)[shape],
        })),
        ...(await publishedMeans(folders, shape, viewing)),
        // A shape that the data lacks gets a flat prior.
        { grid: createGrid(SIZE, () => 1), weight: 0.5 },
      ];
      let total = createGrid(SIZE);
      for (const { grid, weight } of terms.filter((term) => term.weight > 0)) {
        total = add(total, withMeanOfOne(resize(grid, SIZE)), weight);
      }
      priors.push(mapGrid(withMeanOfOne(total), (value) => Math.log(value + FLOOR)));
    }
  }
  return asChannels(priors);
}

async function publishedMeans(folders: string[], shape: Shape, viewing: Viewing) {
  const source = MEAN_MAPS[shape];
  if (!source) return [];
  const paths = folders.map((folder) => join(folder, 'mean-maps', `${source.screen}_${SECONDS[viewing]}.png`));
  return Promise.all(
    paths.filter(existsSync).map(async (path) => {
      const { data } = await (await openPicture(path)).decode(SIZE);
      return { grid: createGrid(SIZE, (x, y) => data[3 * (y * SIZE.width + x)]), weight: source.images };
    }),
  );
}

function withMeanOfOne(grid: Grid): Grid {
  return scale(grid, grid.values.length / sum(grid));
}
