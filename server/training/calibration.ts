import type { Pixels } from '../images/picture';
import { IMAGE_SHAPE, type Tensor } from '../networks/ops';
import { LAYER_NAMES, toInput, vgg } from '../networks/vgg';
import { createGrid, extent, mapGrid, scale, sum } from '../saliency/grid';
import { toGrid, type Scene } from '../saliency/models/model';
import { blockResponses, SAS_SIZE } from '../saliency/models/pathways';
import type { Grid } from '../saliency/types';
import type { Random } from './random';

/** What the engine must know about the backbone beyond its weights. `run` must use float32. */

const TEXTURE_CELLS = [2, 4, 8, 16];
const TEXTURES_PER_CELL = 3;

/** Each layer's greatest activation over the images, which int8 maps to 255. */
export async function activationRanges(run: Scene['runDeep'], images: AsyncIterable<Pixels>): Promise<Tensor> {
  const ranges = new Float32Array(LAYER_NAMES.length);
  for await (const pixels of images) {
    const outputs = await run(
      {
        key: 'every layer',
        build: (backbone) => ({
          inputs: [IMAGE_SHAPE],
          define: (ops, [image]) => LAYER_NAMES.map(vgg(ops, backbone, image)),
        }),
      },
      [toInput(pixels)],
    );
    outputs.forEach(({ data }, i) => {
      ranges[i] = Math.max(ranges[i], extent(toGrid({ shape: [1, 1, data.length, 1], data })).max);
    });
  }
  return { shape: [ranges.length], data: ranges };
}

/** Each block's mean SAS response to random textures, with a mean of 1: what it gives where nothing stands out. */
export async function borderFields(run: Scene['runDeep'], random: Random): Promise<Record<string, Tensor>> {
  const responses: Grid[][] = [];
  for (const cell of TEXTURE_CELLS) {
    for (let i = 0; i < TEXTURES_PER_CELL; i++)
      responses.push(await blockResponses(run, texture(cell, random), 'w_all'));
  }
  const fields = responses[0].map((first, block): [string, Tensor] => {
    const total = responses.reduce(
      (a, grids) => mapGrid(a, (value, i) => value + grids[block].values[i]),
      createGrid(first),
    );
    const { values } = scale(total, total.values.length / sum(total));
    return [`field${block + 1}`, { shape: [1, first.height, first.width, 1], data: values }];
  });
  return Object.fromEntries(fields);
}

function texture(cell: number, random: Random): Pixels {
  const { width, height } = SAS_SIZE;
  const colours = Uint8Array.from({ length: (width / cell) * (height / cell) * 3 }, () => 256 * random.next());
  const data = new Uint8Array(width * height * 3).map((_, i) => {
    const [x, y] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width)];
    return colours[(Math.floor(y / cell) * (width / cell) + Math.floor(x / cell)) * 3 + (i % 3)];
  });
  return { width, height, data };
}
