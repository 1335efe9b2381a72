import { mapGrid, resize } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import { VIEWINGS } from '../../../common/models/catalog';
import type { Tensor } from '../../inference/networks/ops';
import { SCREEN_SHAPES, uiReadOut } from '../../inference/networks/ui';
import { toInput } from '../../inference/networks/vgg';
import { toGrid, type Model } from '../parts/model';
import { contrastMap } from '../parts/pathways';
import { runTrained, withPrior, type Trained } from '../parts/trained';

export type ShapeWeights = Record<(typeof SCREEN_SHAPES)[number], number>;

/** How far a screen is 16:9 or wider, 16:10 to 4:3, or portrait. It changes smoothly between them. */
export function shapeWeights({ width, height }: Size): ShapeWeights {
  const ramp = (from: number, to: number) => Math.min(Math.max((width / height - from) / (to - from), 0), 1);
  const wide = ramp(1.6, 1.76);
  const portrait = ramp(1.2, 0.6);
  return { wide, squarish: 1 - wide - portrait, portrait, photo: 0 };
}

export function priorBlend(weights: ShapeWeights): Tensor {
  const data = Float32Array.from(SCREEN_SHAPES.flatMap((shape) => VIEWINGS.map(() => weights[shape])));
  return { shape: [1, 1, 1, data.length], data };
}

function cues({ width, height, values }: Grid): Tensor {
  const data = new Float32Array(values.length * 4);
  values.forEach((contrast, i) => {
    const [u, v] = [((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height];
    // The logarithm lets the head rule out empty ground, however much the prior favours the place.
    data.set([4 * contrast - 1, Math.log(contrast + 0.01) + 2, 2 * u - 1, 2 * v - 1], 4 * i);
  });
  return { shape: [1, height, width, 4], data };
}

export const trainedUi: Trained = {
  readOut: uiReadOut,
  async inputs(screenful) {
    const { pixels, mapSize } = screenful;
    const contrast = await contrastMap(screenful);
    const cells = { width: pixels.width / 8, height: pixels.height / 8 };
    return [toInput(pixels), cues(resize(contrast, cells)), priorBlend(shapeWeights(mapSize))];
  },
};

/** In cross-validation, a slightly weaker prior than the learned one raises sAUC and leaves CC as it is. */
const PRIOR_RELIEF = 0.1;

export default {
  snaps: true,
  async predict(screenful) {
    const grids = await screenful.once('ui', async () => {
      const outputs = await runTrained(screenful, trainedUi);
      return VIEWINGS.flatMap((_, channel) => outputs.map((output) => toGrid(output, channel)));
    });
    const [whole, glance] = VIEWINGS.map((_, channel) => {
      const [map, prior] = grids.slice(2 * channel);
      const relieved = (grid: Grid) =>
        resize(
          mapGrid(grid, (value, i) => value / prior.values[i] ** PRIOR_RELIEF),
          screenful.mapSize,
        );
      return withPrior(relieved(map), relieved(prior));
    });
    const { map, layers } = { whole, glance }[screenful.options.viewing];
    return { map, layers: { ...layers, whole: whole.map, glance: glance.map } };
  },
} satisfies Model;
