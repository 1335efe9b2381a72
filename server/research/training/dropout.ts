import type * as Tf from '@tensorflow/tfjs-core';
import type { Ops, Tensor } from '../../inference/networks/ops';
import type { TensorFlow } from '../../inference/runtimes/tensorflow-ops';
import { readFeatures, type PackedTensor } from './feature-cache';
import type { Random } from './random';

/** Dropout of whole channels. A step's time goes into moving features, so dropped ones are left out instead of zeroed. */

/** One feature tensor of one example: the channels that it keeps, and their standardized values in each of its views. */
export interface Thinned {
  channels: Int32Array;
  values: Tensor;
}

/** For each feature tensor, each example's part of it. The views of one example lose the same channels. */
export function thinnedFeatures(
  batch: { path: string }[][],
  statistics: Record<string, Tensor>,
  dropout: number,
  random: Random,
): Thinned[][] {
  const packed = batch.map((views) => views.map(({ path }) => readFeatures(path).features));
  return packed[0][0].map(({ shape: [, height, width] }, i) =>
    packed.map((views) => {
      const gains = statistics[`gain${i}`].data;
      const channels = Int32Array.from(gains.keys()).filter(() => random.next() >= dropout);
      const mean = Float32Array.from(channels, (channel) => statistics[`mean${i}`].data[channel]);
      const gain = Float32Array.from(channels, (channel) => gains[channel] / (1 - dropout));
      const length = height * width * channels.length;
      const data = new Float32Array(views.length * length);
      views.forEach((features, view) => unpack(features[i], channels, mean, gain, data.subarray(view * length)));
      return { channels, values: { shape: [views.length, height, width, channels.length], data } };
    }),
  );
}

function unpack(packed: PackedTensor, kept: Int32Array, mean: Float32Array, gain: Float32Array, into: Float32Array) {
  const { shape, bytes, step } = packed;
  for (let cell = 0, to = 0, all = shape[3]; cell < bytes.length; cell += all) {
    for (let k = 0; k < kept.length; k++) into[to++] = (bytes[cell + kept[k]] * step - mean[k]) * gain[k];
  }
}

/**
 * Gives a token for each feature tensor, and operations whose `conv` knows the tokens: it convolves each example with
 * the part of the kernel for its channels. So a head must read its features through a convolution.
 */
export function withThinned(tf: TensorFlow, ops: Ops<Tf.Tensor>, features: Thinned[][]) {
  const byToken = new Map<Tf.Tensor, Thinned[]>(features.map((examples) => [tf.scalar(NaN), examples]));
  const conv: typeof ops.conv = (x, kernel, ...rest) => {
    const parts = byToken.get(x)?.map(({ channels, values: { data, shape } }) => {
      return ops.conv(tf.tensor(data, shape), tf.gather(kernel, channels, 2), ...rest);
    });
    return parts ? tf.concat(parts) : ops.conv(x, kernel, ...rest);
  };
  return { ops: { ...ops, conv }, tokens: [...byToken.keys()] };
}
