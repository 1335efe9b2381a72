import type * as Tf from '@tensorflow/tfjs-core';
import { SaliencyError } from '../../../common/base/errors';
import type { Tensor } from '../../inference/networks/ops';
import { tensorflowOps, type TensorFlow } from '../../inference/runtimes/tensorflow-ops';
import { asChannels, stack, toBatches } from './batches';
import { thinnedFeatures, withThinned } from './dropout';
import type { Example } from './examples';
import { correlation } from './losses';
import { seeded, type Random } from './random';
import type { Recipe } from './recipe';

type Tensors = Record<string, Tensor>;

/** All that an epoch needs from those before it. */
export interface State {
  parameters: Tensors;
  /** Adam's moving averages, and how many steps they hold. */
  momenta: Tensors;
  energies: Tensors;
  steps: number;
}

const [BETA1, BETA2, EPSILON] = [0.9, 0.999, 1e-8];
const WARM_UP = 0.1;

const filled = (shape: number[], value: () => number): Tensor => ({
  shape,
  data: Float32Array.from({ length: shape.reduce((a, b) => a * b) }, value),
});

/** Kernels start at random, and all else at zero. */
export function randomParameters(recipe: Recipe, random: Random): Tensors {
  return mapValues(recipe.trained.readOut.parameters, (shape, name) => {
    const bound = name.endsWith('.kernel') ? recipe.initialGain / Math.sqrt(shape[0] * shape[1] * shape[2]) : 0;
    return filled(shape, () => bound * (2 * random.next() - 1));
  });
}

export function initialState(parameters: Tensors): State {
  const zeros = mapValues(parameters, ({ shape }) => filled(shape, () => 0));
  return { parameters, momenta: zeros, energies: zeros, steps: 0 };
}

/** Fits one member of a read-out to cached features, on the same definition that inference runs. */
export class Fitter {
  private readonly constants = new Map<Tensor, Tf.Tensor>();

  constructor(
    private readonly tf: TensorFlow,
    private readonly recipe: Recipe,
    private readonly statistics: Tensors,
  ) {}

  /** `span` is the part of its stage, from 0 to 1, that this epoch covers. */
  async epoch(
    state: State,
    examples: Example[],
    span: [number, number],
    random: Random,
    onStep: (fraction: number) => void,
  ) {
    const { tf, recipe } = this;
    const variablesOf = (tensors: Tensors) =>
      tf.tidy(() => mapValues(tensors, (tensor) => tf.variable(this.upload(tensor))));
    const [parameters, momenta, energies] = [state.parameters, state.momenta, state.energies].map(variablesOf);
    const batches = toBatches(examples, recipe.batchSize, random);
    let total = 0;
    for (const [index, batch] of batches.entries()) {
      const step = state.steps + index + 1;
      const time = span[0] + ((span[1] - span[0]) * index) / batches.length;
      const schedule = (Math.min(1, time / WARM_UP + 0.05) * (1 + Math.cos(Math.PI * time))) / 2;
      const unbias = Math.sqrt(1 - BETA2 ** step) / (1 - BETA1 ** step);
      const loss = tf.tidy(() => {
        const views = batch.map((example) => withMovedCopy(example, random));
        const { forward, targets } = this.load(views, recipe.dropout, random);
        const { value, grads } = tf.variableGrads(
          () => tf.div(recipe.loss(tf, forward(parameters), targets, parameters, views.flat()), recipe.batchSize),
          Object.values(parameters),
        );
        // Adam, written out since tf.train's has one fixed learning rate.
        for (const [name, variable] of Object.entries(parameters)) {
          const gradient = grads[variable.name];
          momenta[name].assign(tf.add(tf.mul(momenta[name], BETA1), tf.mul(gradient, 1 - BETA1)));
          energies[name].assign(tf.add(tf.mul(energies[name], BETA2), tf.mul(tf.square(gradient), 1 - BETA2)));
          const change = tf.div(momenta[name], tf.add(tf.sqrt(energies[name]), EPSILON));
          variable.assign(tf.sub(variable, tf.mul(change, recipe.learningRate(name) * schedule * unbias)));
        }
        return value.dataSync()[0];
      });
      if (!Number.isFinite(loss)) throw new SaliencyError('input', `Training diverged on ${batch[0].image.path}`);
      total += loss * recipe.batchSize;
      onStep((index + 1) / batches.length);
      // Lets the process see a signal.
      await new Promise(setImmediate);
    }
    const download = (variables: Record<string, Tf.Variable>) =>
      mapValues(variables, (variable) => ({ shape: variable.shape, data: variable.dataSync<'float32'>() }));
    const next: State = {
      parameters: download(parameters),
      momenta: download(momenta),
      energies: download(energies),
      steps: state.steps + batches.length,
    };
    tf.dispose([parameters, momenta, energies]);
    return { state: next, loss: total / examples.length };
  }

  /** The mean correlation of the network's raw output with the first target. */
  validate({ parameters }: State, examples: Example[]): number {
    const { tf } = this;
    const random = seeded(0);
    const sums = toBatches(examples, this.recipe.batchSize, random).map((batch) =>
      tf.tidy(() => {
        const { forward, targets } = this.load(batch.map((example) => [example]), 0, random);
        const [map] = forward(mapValues(parameters, this.upload));
        return tf.sum(correlation(tf, map, targets), 0).dataSync()[0];
      }),
    );
    return sums.reduce((a, b) => a + b) / examples.length;
  }

  /** The outputs have a row for each view of each example, and the targets have one for each example. */
  private load(batch: Example[][], dropout: number, random: Random) {
    const { tf, recipe } = this;
    const features = thinnedFeatures(batch, this.statistics, dropout, random);
    const contexts = batch.flat().map((view) => recipe.context?.(view) ?? view.context);
    const context = contexts[0].map((_, i) => this.upload(stack(contexts.map((own) => own[i]))));
    const { ops, tokens } = withThinned(tf, tensorflowOps(tf, this.constants), features);
    return {
      forward: (parameters: Record<string, Tf.Tensor>) => recipe.trained.readOut.head(ops, parameters, tokens, context),
      targets: this.upload(stack(batch.map(([{ targets }]) => asChannels(targets)))),
    };
  }

  private readonly upload = ({ data, shape }: Tensor) => this.tf.tensor(data, shape);
}

function withMovedCopy(example: Example, random: Random): Example[] {
  const { copies } = example;
  return copies.length ? [example, { ...example, ...copies[Math.floor(random.next() * copies.length)] }] : [example];
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
