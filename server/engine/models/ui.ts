import { createGrid, mapGrid, resize } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import { VIEWINGS, type Viewing } from '../../../common/models/catalog';
import type { Tensor } from '../../inference/networks/ops';
import { SCREEN_SHAPES, uiReadOut } from '../../inference/networks/ui';
import { toInput } from '../../inference/networks/vgg';
import { toGrid, type Model } from '../parts/model';
import { contrastMap } from '../parts/pathways';
import { popOut } from '../parts/pop-out';
import { ramp } from '../parts/ramp';
import { withoutRim } from '../parts/rim';
import { headSpecOf, runTrained, withMassOf, type Trained } from '../parts/trained';

export type ShapeWeights = Record<(typeof SCREEN_SHAPES)[number], number>;

/** How far a screen is 16:9 or wider, 16:10 to 4:3, or portrait. It changes smoothly between them. */
export function shapeWeights({ width, height }: Size): ShapeWeights {
  const wide = ramp(width / height, 1.6, 1.76);
  const portrait = ramp(width / height, 1.2, 0.6);
  return { wide, squarish: 1 - wide - portrait, portrait, photo: 0 };
}

export function priorBlend(weights: ShapeWeights): Tensor {
  const data = Float32Array.from(SCREEN_SHAPES.flatMap((shape) => VIEWINGS.map(() => weights[shape])));
  return { shape: [1, 1, 1, data.length], data };
}

/** The contrast pathway's map and its logarithm, or two zeros without it, and then each cell's position. */
function cues({ width, height }: Size, contrast?: Grid): Tensor {
  const data = new Float32Array(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    data[4 * i + 2] = 2 * (((i % width) + 0.5) / width) - 1;
    data[4 * i + 3] = 2 * ((Math.floor(i / width) + 0.5) / height) - 1;
  }
  contrast?.values.forEach((value, i) => data.set([4 * value - 1, Math.log(value + 0.01) + 2], 4 * i));
  return { shape: [1, height, width, 4], data };
}

export const trainedUi: Trained = {
  readOut: uiReadOut,
  async inputs(screenful, terms) {
    const { pixels, mapSize } = screenful;
    const cells = { width: pixels.width / 8, height: pixels.height / 8 };
    // A head of format 1 has no terms, and was trained to read the contrast pathway instead.
    const contrast = terms ? undefined : resize(await contrastMap(screenful), cells);
    return [toInput(pixels), cues(cells, contrast), priorBlend(shapeWeights(mapSize))];
  },
};

/** In cross-validation, a slightly weaker prior than the learned one raises sAUC and leaves CC as it is. */
const PRIOR_RELIEF = 0.1;

export default {
  snaps: true,
  async predict(screenful) {
    const { pixels, mapSize, options } = screenful;
    const { terms } = await screenful.head(headSpecOf(trainedUi));
    const grids = await screenful.once('ui', async () => {
      // A head of format 1 gets the rim too, as it always has.
      const outputs = await runTrained(terms ? { ...screenful, pixels: withoutRim(pixels) } : screenful, trainedUi);
      const gain = terms ? resize(popOut(pixels, terms), mapSize) : createGrid(mapSize, () => 1);
      return VIEWINGS.flatMap((_, channel) => {
        const [density, prior] = outputs.map((output) => toGrid(output, channel));
        const relief = mapGrid(prior, (value) => value ** -PRIOR_RELIEF);
        const plain = resize(times(density, relief), mapSize);
        const map = times(plain, gain);
        return [map, withMassOf(map, resize(times(prior, relief), mapSize)), withMassOf(map, plain)];
      });
    });
    const gridsOf = (viewing: Viewing) => grids.slice(3 * VIEWINGS.indexOf(viewing));
    const [map, prior, plain] = gridsOf(options.viewing);
    return {
      map,
      layers: { prior, ...(terms && { plain }), whole: gridsOf('whole')[0], glance: gridsOf('glance')[0] },
    };
  },
} satisfies Model;

function times(grid: Grid, factors: Grid): Grid {
  return mapGrid(grid, (value, i) => value * factors.values[i]);
}
