import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import type { Hooks } from '../../../common/attention/analysis';
import { version } from '../../../package.json';
import { writeAtomically } from '../../base/files';
import { fingerprint } from '../../base/fingerprint';
import { cachePath } from '../../base/paths';
import type { Tensor } from '../../inference/networks/ops';
import { memberKey } from '../../inference/networks/read-out';
import type { TensorFlow } from '../../inference/runtimes/tensorflow-ops';
import type { Head } from '../../inference/weights/head-file';
import { originals } from './batches';
import type { Example } from './examples';
import { Fitter, initialState, randomParameters, type State } from './fit';
import { seeded } from './random';
import type { Recipe, Stage } from './recipe';

export interface Run {
  tf: TensorFlow;
  recipe: Recipe;
  /** `meanN` and `gainN`. They come from no gaze, so every fold may share them. */
  statistics: Record<string, Tensor>;
  folders: string[];
  seed: number;
  epochs: number;
  hooks: Hooks;
  log: (line: string) => void;
  /** Collects the paths of the checkpoints. */
  checkpoints: Set<string>;
}

/**
 * Trains every member of a head. A checkpoint follows each epoch, in the cache under a name made from all that decides
 * it. So the same run resumes by itself and ends as if it had never stopped, and folds share a stage that they have in common.
 */
export async function trainHead(run: Run, training: Example[], heldOut: Example[]): Promise<Head> {
  const { recipe, seed, statistics } = run;
  const { kind, members } = recipe.trained.readOut;
  const tensors = { ...statistics };
  for (let member = 0; member < members; member++) {
    let parameters = randomParameters(recipe, seeded(seed, member));
    for (const stage of recipe.stages(training, run.epochs)) {
      const title = [members > 1 && `Head ${member + 1}/${members}`, stage.name].filter(Boolean).join(', ');
      const start = { ...parameters, ...(await recipe.start(stage.examples, run.folders)) };
      parameters = await trainStage(run, stage, start, heldOut, title, member);
    }
    for (const [name, tensor] of Object.entries(parameters)) tensors[memberKey(member, name)] = tensor;
  }
  const images = [...new Set(training.map((example) => example.fingerprint))];
  return { kind, tensors, images, terms: recipe.terms };
}

async function trainStage(
  run: Run,
  stage: Stage,
  start: State['parameters'],
  heldOut: Example[],
  title: string,
  member: number,
) {
  const { recipe, statistics, seed, hooks, log } = run;
  const { epochs, examples } = stage;
  const identity = [version, seed, epochs, examples.map(({ path, isPhoto }) => [path, isPhoto])];
  const values = [
    ...[...Object.values(start), ...Object.values(statistics)].map(({ data }) => data),
    ...examples.flatMap(({ targets }) => targets.map((target) => target.values)),
  ];
  const path = cachePath('checkpoints', fingerprint(JSON.stringify(identity), ...values));
  run.checkpoints.add(path);
  let { state, done } = await readFile(path)
    .then((bytes) => deserialize(bytes) as { state: State; done: number })
    .catch(() => ({ state: initialState(start), done: 0 }));
  if (done) log(`${title} ${done}/${epochs}: resumed from a checkpoint`);

  const fitter = new Fitter(run.tf, recipe, statistics);
  const onStep = (fraction: number) => hooks.onProgress?.({ message: 'Training', fraction });
  while (done < epochs) {
    const random = seeded(seed, member, done);
    const result = await fitter.epoch(state, stage.draw(random), [done / epochs, ++done / epochs], random, onStep);
    state = result.state;
    await writeAtomically(path, serialize({ state, done }));
    const score = heldOut.length ? `, held-out CC ${fitter.validate(state, originals(heldOut)).toFixed(3)}` : '';
    log(`${title} ${done}/${epochs}: loss ${result.loss.toFixed(3)}${score}`);
  }
  return state.parameters;
}
