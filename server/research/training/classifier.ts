import { join } from 'node:path';
import { SaliencyError } from '../../../common/base/errors';
import { fingerprint } from '../../base/fingerprint';
import { CUE_COUNT, screenshotCues, screenshotLogit } from '../../engine/parts/selector';
import { workingSizeOf } from '../../engine/working-size';
import { openPicture, readImage } from '../../images/picture';
import type { Tensor } from '../../inference/networks/ops';
import { loadTensorflow } from '../../inference/runtimes/tensorflow';
import type { TensorFlow } from '../../inference/runtimes/tensorflow-ops';
import { encodeHead } from '../../inference/weights/head-file';
import { indexFolder } from '../evaluation/folder';
import { seeded } from './random';
import { split } from './splits';
import type { Training, TrainingResult } from './types';

/** Trains `auto`. It needs no fixations, only each folder's `images/`. */

const STEPS = 600;
const WEIGHT_DECAY = 3e-4;

interface Case {
  name: string;
  fingerprint: string;
  isScreenshot: boolean;
  cues: number[];
}

export async function trainClassifier({ folders, photos, folds = 5, seed, hooks }: Training): Promise<TrainingResult> {
  if (photos.length === 0) throw new SaliencyError('input', 'auto needs photos to tell screenshots from: add --photos');
  const tf = loadTensorflow(true);
  const sets: { folder: string; parts: Case[][] }[] = [];
  for (const folder of [...folders, ...photos]) {
    hooks.onProgress?.({ message: `Reading ${folder}` });
    const isScreenshot = folders.includes(folder);
    const cases = await readCases(join(folder, 'images'), isScreenshot);
    sets.push({ folder, parts: split(cases, Array<number>(folds).fill(1 / folds), isScreenshot, seeded(seed)) });
  }

  const without = (part: number) => sets.flatMap(({ parts }) => parts.filter((_, i) => i !== part).flat());
  const heads = Array.from({ length: folds }, (_, part) => fit(tf, without(part)));
  const lines = sets.map(({ folder, parts }) => {
    const wrong = parts.flatMap((cases, part) =>
      cases.filter(({ cues, isScreenshot }) => screenshotLogit(cues, heads[part]) > 0 !== isScreenshot),
    );
    const count = parts.flat().length;
    return `${folder}: ${count - wrong.length} of ${count} right${wrong.length ? `, not ${wrong.map(({ name }) => name).join(', ')}` : ''}`;
  });
  const all = without(-1);
  const head = encodeHead({ kind: 'auto', tensors: fit(tf, all), images: all.map((one) => one.fingerprint) });
  return { head, tables: [[`Cross-validated in ${folds} folds`, ...lines].join('\n')] };
}

async function readCases(folder: string, isScreenshot: boolean): Promise<Case[]> {
  const cases: Case[] = [];
  for (const name of (await indexFolder(folder)).images.toSorted()) {
    const file = await readImage(join(folder, name));
    const picture = await openPicture(file);
    const cues = screenshotCues(await picture.decode(workingSizeOf(picture)));
    cases.push({ name, fingerprint: fingerprint(file.bytes), isScreenshot, cues });
  }
  return cases;
}

/** Logistic regression in which the two classes weigh the same. */
function fit(tf: TensorFlow, cases: Case[]): Record<string, Tensor> {
  const screenshots = cases.filter(({ isScreenshot }) => isScreenshot).length;
  const optimizer = tf.train.adam(0.05);
  const [weights, bias] = [[CUE_COUNT, 1], [1]].map((shape) => tf.variable(tf.zeros(shape)));
  const fitted = tf.tidy(() => {
    const cues = tf.tensor(cases.map((one) => one.cues));
    const { mean, variance } = tf.moments(cues, 0);
    const deviation = tf.sqrt(tf.add(variance, 1e-4));
    const standard = tf.div(tf.sub(cues, mean), deviation);
    const signs = tf.tensor(cases.map(({ isScreenshot }) => [isScreenshot ? -1 : 1]));
    const parts = tf.tensor(
      cases.map(({ isScreenshot }) => [0.5 / (isScreenshot ? screenshots : cases.length - screenshots)]),
    );
    for (let step = 0; step < STEPS; step++) {
      optimizer.minimize(
        () => {
          const errors = tf.softplus(tf.mul(tf.add(tf.matMul(standard, weights), bias), signs));
          return tf.add(tf.sum(tf.mul(errors, parts)), tf.mul(tf.sum(tf.square(weights)), WEIGHT_DECAY));
        },
        false,
        [weights, bias],
      );
    }
    return [mean, tf.div(tf.squeeze(weights), deviation), bias].map((tensor) => tensor.dataSync<'float32'>());
  });
  tf.dispose([weights, bias]);
  optimizer.dispose();
  const [mean, scaled, offset] = fitted.map((data) => ({ shape: [data.length], data }));
  return { mean, weights: scaled, bias: offset };
}
