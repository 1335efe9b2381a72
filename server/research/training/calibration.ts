import { join } from 'node:path';
import { add, createGrid, scale, sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Screenful } from '../../engine/parts/model';
import { blockResponses, CALIBRATION, SAS_SIZE } from '../../engine/parts/pathways';
import { workingSizeOf } from '../../engine/working-size';
import { openPicture, type Pixels } from '../../images/picture';
import { IMAGE_SHAPE, type Tensor } from '../../inference/networks/ops';
import { byLayer, LAYER_NAMES, toInput, vgg } from '../../inference/networks/vgg';
import { Backend } from '../../inference/runtimes/backend';
import { encodeHead } from '../../inference/weights/head-file';
import { indexFolder } from '../evaluation/folder';
import { seeded, type Random } from './random';
import type { Training, TrainingResult } from './types';

/** What the engine must know about the backbone beyond its weights. */

const TEXTURE_CELLS = [2, 4, 8, 16];
const TEXTURES_PER_CELL = 3;
const IMAGES_PER_DATASET = 15;

export async function calibrate({ folders, seed, settings, hooks, log }: Training): Promise<TrainingResult> {
  const backend = new Backend({ ...settings, precision: 'float32' }, log);
  const run: Screenful['runDeep'] = (network, inputs) => backend.runDeep(network, inputs, hooks);
  const images: Pixels[] = [];
  for (const folder of folders) {
    const index = await indexFolder(join(folder, 'images'));
    for (const name of seeded(seed).shuffled(index.images.toSorted()).slice(0, IMAGES_PER_DATASET)) {
      const picture = await openPicture(join(index.folder, name));
      images.push(await picture.decode(workingSizeOf(picture)));
    }
  }
  const tensors = { ...(await activationRanges(run, images)), ...(await borderFields(run, seeded(seed))) };
  await backend.dispose();
  return { head: encodeHead({ kind: CALIBRATION.kind, tensors, images: [] }), tables: [] };
}

/** Each channel's greatest activation over the images, by layer. */
async function activationRanges(run: Screenful['runDeep'], images: Pixels[]): Promise<Record<string, Tensor>> {
  const ranges: Float32Array[] = [];
  for (const pixels of images) {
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
    outputs.forEach(({ shape: [, , , channels], data }, layer) => {
      const own = (ranges[layer] ??= new Float32Array(channels));
      for (let i = 0; i < data.length; i++) if (data[i] > own[i % channels]) own[i % channels] = data[i];
    });
  }
  return byLayer((_, layer) => ({ shape: [ranges[layer].length], data: ranges[layer] }));
}

/** Each block's mean SAS response to random textures, with a mean of 1: what it gives where nothing stands out. */
async function borderFields(run: Screenful['runDeep'], random: Random): Promise<Record<string, Tensor>> {
  const responses: Grid[][] = [];
  for (const cell of TEXTURE_CELLS) {
    for (let i = 0; i < TEXTURES_PER_CELL; i++) responses.push(await blockResponses(run, texture(cell, random)));
  }
  const fields = responses[0].map((first, block): [string, Tensor] => {
    const total = responses.reduce((a, grids) => add(a, grids[block]), createGrid(first));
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
