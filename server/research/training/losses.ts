import type * as Tf from '@tensorflow/tfjs-core';
import type { TensorFlow } from '../../inference/runtimes/tensorflow-ops';

/** Each takes NHWC maps, and gives a value for each example and channel. */

const CELLS = [1, 2];

export function correlation(tf: TensorFlow, a: Tf.Tensor, b: Tf.Tensor): Tf.Tensor {
  const [x, y] = [a, b].map((map) => tf.sub(map, tf.mean(map, CELLS, true)));
  const dot = (p: Tf.Tensor, q: Tf.Tensor) => tf.sum(tf.mul(p, q), CELLS);
  return tf.div(dot(x, y), tf.sqrt(tf.add(tf.mul(dot(x, x), dot(y, y)), 1e-16)));
}

/** Cross-entropy against a density, less twice the correlation. The map may have any mass. */
export function densityLoss(tf: TensorFlow, map: Tf.Tensor, target: Tf.Tensor): Tf.Tensor {
  const density = tf.div(map, tf.sum(map, CELLS, true));
  const logLikelihood = tf.sum(tf.mul(target, tf.log(tf.add(density, 1e-9))), CELLS);
  return tf.neg(tf.add(logLikelihood, tf.mul(correlation(tf, density, target), 2)));
}

/** ML-Net's: the error of the map over its maximum, divided by α − y so that the few high values count. α = 1.1. */
export function mlnetLoss(tf: TensorFlow, map: Tf.Tensor, target: Tf.Tensor): Tf.Tensor {
  const [x, y] = [map, target].map((values) => tf.div(values, tf.add(tf.max(values, CELLS, true), 1e-9)));
  return tf.mean(tf.square(tf.div(tf.sub(x, y), tf.sub(1.1, y))), CELLS);
}

/** A Gaussian over each channel, with σ in cells. */
export function blurred(tf: TensorFlow, map: Tf.Tensor, sigma: number): Tf.Tensor {
  const radius = Math.ceil(2.5 * sigma);
  const bell = Array.from({ length: 2 * radius + 1 }, (_, i) => Math.exp(-((i - radius) ** 2) / (2 * sigma ** 2)));
  const channels = (map as Tf.Tensor4D).shape[3];
  const values = bell.flatMap((down) => bell.flatMap((across) => Array<number>(channels).fill(down * across)));
  return tf.depthwiseConv2d(
    map as Tf.Tensor4D,
    tf.tensor4d(values, [bell.length, bell.length, channels, 1]),
    1,
    'same',
  );
}
