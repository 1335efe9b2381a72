import { readFile, rm } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { version } from '../../package.json';
import { writeAtomically } from '../files';
import { memberKey } from '../networks/read-out';
import { cachePath } from '../paths';
import type { TensorFlow } from '../runtimes/tensorflow-ops';
import type { Hooks } from '../saliency/types';
import { channelStatistics, originals } from './batches';
import type { Example } from './examples';
import { Fitter, initialState, type State } from './fit';
import { fingerprint, type Head } from './head-file';
import { seeded } from './random';
import type { Recipe } from './recipe';

export interface Run {
  tf: TensorFlow;
  recipe: Recipe;
  folders: string[];
  seed: number;
  epochs: number;
  hooks: Hooks;
  log: (line: string) => void;
}

/**
 * Trains every member of a head. A checkpoint follows each epoch, in the cache under a name made from all that decides
 * the result, so the same run resumes by itself and ends as if it had never stopped.
 */
export async function trainHead(
  run: Run,
  training: Example[],
  heldOut: Example[],
): Promise<Head & { forget: () => Promise<void> }> {
  const { tf, recipe, seed, hooks, log } = run;
  const { kind, channels, members } = recipe.trained.readOut;
  const targets = fingerprint(
    Buffer.concat(training.flatMap((e) => e.targets.map(({ values }) => Buffer.from(values.buffer)))),
  );
  const identity = [version, seed, run.epochs, targets, training.map(({ path, isPhoto }) => [path, isPhoto])];
  const folder = cachePath('checkpoints', kind, fingerprint(JSON.stringify(identity)));

  const own = training.filter(({ isPhoto }) => !isPhoto);
  const tensors = channelStatistics(own, channels, seeded(seed));
  const fitter = new Fitter(tf, recipe, { ...tensors });
  const start = await recipe.start(training, run.folders);
  const plan = recipe
    .stages(training, run.epochs)
    .flatMap((stage) => Array.from({ length: stage.epochs }, (_, index) => ({ stage, index })));

  for (let member = 0; member < members; member++) {
    const name = members > 1 ? `Head ${member + 1}/${members}, epoch` : 'Epoch';
    const path = `${folder}/${member}`;
    let { state, done } = await readFile(path)
      .then((bytes) => deserialize(bytes) as { state: State; done: number })
      .catch(() => ({ state: initialState(recipe, start, seeded(seed, member)), done: 0 }));
    if (done) log(`${name} ${done}/${plan.length}: resumed from a checkpoint`);

    for (const { stage, index } of plan.slice(done)) {
      hooks.signal?.throwIfAborted();
      const message = `${name} ${++done}/${plan.length}`;
      const random = seeded(seed, member, done);
      const span: [number, number] = [index / stage.epochs, (index + 1) / stage.epochs];
      const result = await fitter.epoch(state, stage.draw(random), span, random, (fraction) =>
        hooks.onProgress?.({ message: 'Training', fraction }),
      );
      state = result.state;
      await writeAtomically(path, serialize({ state, done }));
      const score = heldOut.length ? `, held-out CC ${fitter.validate(state, originals(heldOut)).toFixed(3)}` : '';
      log(`${message}: loss ${result.loss.toFixed(3)}${score}`);
    }
    for (const [parameter, tensor] of Object.entries(state.parameters)) tensors[memberKey(member, parameter)] = tensor;
  }
  const images = [...new Set(training.map((example) => example.fingerprint))];
  return { kind, tensors, images, forget: () => rm(folder, { recursive: true, force: true }) };
}
