import type * as Tf from '@tensorflow/tfjs-core';
import type { Viewing } from '../../../common/models/catalog';
import type { Trained } from '../../engine/parts/trained';
import type { Tensor } from '../../inference/networks/ops';
import type { TensorFlow } from '../../inference/runtimes/tensorflow-ops';
import type { Terms } from '../../inference/weights/head-file';
import type { Augmentation } from './augmentation';
import type { Example } from './examples';
import type { Random } from './random';
import type { View } from './views';

/** How one read-out is trained. */
export interface Recipe {
  trained: Trained;
  /** One channel of the target each. */
  viewings: readonly Viewing[];
  /** Whether pages of one site stay on one side of a split. */
  bySite: boolean;
  augmentations: Augmentation[];
  /** Whether the images given as photos are augmented too. */
  augmentsPhotos: boolean;
  /** Of each image that is not given as a photo. An augmented version gets fewer, by its odds. */
  movedCopies?: number;
  /** They go into the head's file, and each view gets their `gain`. */
  terms?: Terms;
  epochs: number;
  batchSize: number;
  /** The part of the feature channels that each example loses. */
  dropout: number;
  /** Scales the random start of kernels, from ±1 / √fan-in. */
  initialGain: number;
  learningRate(parameter: string): number;
  /** The parameters that each stage sets from its examples, instead of at random. */
  start(examples: Example[], folders: string[]): Promise<Record<string, Tensor>>;
  /** A learning rate warms up and decays within each stage. */
  stages(examples: Example[], epochs: number): Stage[];
  /** Changes the context that inference would give. */
  context?(example: Example): Tensor[];
  /** The outputs have a row for each view. An example that has moved copies is followed by one of them. */
  loss(tf: TensorFlow, outputs: Tf.Tensor[], targets: Tf.Tensor, parameters: Record<string, Tf.Tensor>, views: View[]): Tf.Scalar;
}

export interface Stage {
  /** What its epochs are called in the log. */
  name: string;
  examples: Example[];
  epochs: number;
  /** The examples of one epoch. */
  draw(random: Random): Example[];
}
