import { add, blur, mapGrid, resize, scale, scaleToPeak, stretch } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { SasWeights } from '../../../common/models/options';
import type { Pixels } from '../../images/picture';
import { resizePixels } from '../../images/pixels';
import { sasNetwork } from '../../inference/networks/sas';
import { toInput } from '../../inference/networks/vgg';
import type { HeadSpec } from '../../inference/weights/head-file';
import { contrast } from './contrast';
import { toGrid, type Screenful } from './model';

/** The SCAFI paper's two pathways, each with a maximum of 1. */

/** The image is squashed to a square, which scores better than keeping its shape at the same long side. */
export const SAS_SIZE = { width: 224, height: 224 };

/** Table VI. The blocks of one row weigh the same. */
const BLOCKS: Record<SasWeights, number[]> = { w1: [1], w2: [2], w3: [3], w4: [4], w5: [5], w_all: [1, 2, 3, 4, 5] };

/** Textures excite the border more than most images do. Dividing by all of their field would hide things there. */
const FIELD_STRENGTH = 0.8;

const fieldSide = (block: number) => Math.min(SAS_SIZE.width / 2 ** (block - 1), 56);

/** `fieldN` is block N's mean response to random textures; the file's other tensors are for int8. */
export const CALIBRATION: HeadSpec = {
  kind: 'calibration',
  shapes: Object.fromEntries(
    BLOCKS.w_all.map((block) => [`field${block}`, [1, fieldSide(block), fieldSide(block), 1]]),
  ),
};

/** Each block's raw response, as `CALIBRATION` stores its field. */
export async function blockResponses(
  run: Screenful['runDeep'],
  pixels: Pixels,
  blocks = BLOCKS.w_all,
): Promise<Grid[]> {
  const outputs = await run({ key: `sas ${blocks.join('')}`, build: (backbone) => sasNetwork(backbone, blocks) }, [
    toInput(resizePixels(pixels, SAS_SIZE)),
  ]);
  return blocks.map((block, i) => {
    const side = fieldSide(block);
    // Keeps the mass of one for each feature map, whatever the block's resolution.
    return scale(resize(toGrid(outputs[i]), { width: side, height: side }), outputs[i].data.length);
  });
}

/** Equation 4. It is scaled by its maximum alone: stretching would turn a flat map's ripple into peaks. */
export async function semanticPathway(screenful: Screenful): Promise<Grid> {
  const { sasWeights } = screenful.options;
  // The default has a lean network of its own. One more serves every other weighting.
  const computed = BLOCKS[sasWeights === 'w5' ? 'w5' : 'w_all'];
  const responses = await screenful.once(`sas ${computed.join('')}`, async () => {
    const { tensors } = await screenful.head(CALIBRATION);
    return (await blockResponses(screenful.runDeep, screenful.pixels, computed)).map((response, i) => {
      // Zero padding makes filters fire in the corners of any image. The field holds just that.
      const field = tensors[`field${computed[i]}`].data;
      return mapGrid(response, (value, cell) => value / field[cell] ** FIELD_STRENGTH);
    });
  });
  const chosen = BLOCKS[sasWeights].map((block) => resize(responses[computed.indexOf(block)], screenful.mapSize));
  return scaleToPeak(chosen.reduce((total, response) => add(total, response)));
}

/** Self-information from 0 to 1. */
export async function contrastMap({ pixels, mapSize, runSmall, once }: Screenful): Promise<Grid> {
  const [map] = await once('cas', async () => [stretch(await contrast(runSmall, pixels, mapSize))]);
  return map;
}

/**
 * Every edge is surprising next to a plain ground, so the one odd item stands only a little above the others.
 * Pooling over a cell and squaring lets maxima normalization see it.
 */
export async function contrastPathway(screenful: Screenful): Promise<Grid> {
  return mapGrid(stretch(blur(await contrastMap(screenful), 1)), (value) => value * value);
}
