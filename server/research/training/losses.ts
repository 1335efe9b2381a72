import type * as Tf from '@tensorflow/tfjs-core';
import type { TensorFlow } from '../../inference/runtimes/tensorflow-ops';

/** Each takes NHWC maps, and gives a value for each example and channel. */

const CELLS = [1, 2];

export function correlation(tf: TensorFlow, a: Tf.Tensor, b: Tf.Tensor): Tf.Tensor {
  const [x, y] = [a, b].map((map) => tf.sub(map, tf.mean(map, CELLS, true)));
  const dot = (p: Tf.Tensor, q: Tf.Tensor) => tf.sum(tf.mul(p, q), CELLS);
  return tf.div(dot(x, y), tf.sqrt(tf.add(tf.mul(dot(x, x), dot(y, y)), 1e-16)));
}

/** Cross-entropy against a density, less a multiple of the correlation. The map may have any mass. */
export function densityLoss(tf: TensorFlow, map: Tf.Tensor, target: Tf.Tensor, correlationWeight = 2): Tf.Tensor {
  const density = tf.div(map, tf.sum(map, CELLS, true));
  const logLikelihood = tf.sum(tf.mul(target, tf.log(tf.add(density, 1e-9))), CELLS);
  return tf.neg(tf.add(logLikelihood, tf.mul(correlation(tf, density, target), correlationWeight)));
}

/** ML-Net's: the error of the map over its maximum, divided by α − y so that the few high values count. α = 1.1. */
export function mlnetLoss(tf: TensorFlow, map: Tf.Tensor, target: Tf.Tensor): Tf.Tensor {
  const [x, y] = [map, target].map((values) => tf.div(values, tf.add(tf.max(values, CELLS, true), 1e-9)));
  return tf.mean(tf.square(tf.div(tf.sub(x, y), tf.sub(1.1, y))), CELLS);
}

/**
 * The mean squared difference of two maps' log densities, over the cells where `shared` is 1. Cells count by the root of
 * the first density: by the density itself, a cold link's share would be free to waver.
 */
export function consistencyLoss(tf: TensorFlow, first: Tf.Tensor, second: Tf.Tensor, shared: Tf.Tensor): Tf.Tensor {
  const toDensity = (map: Tf.Tensor) => {
    const part = tf.mul(map, shared);
    return tf.div(part, tf.sum(part, CELLS, true));
  };
  const [p, q] = [first, second].map((map) => tf.add(toDensity(map), 1e-7));
  // A copy of the values, so that no gradient passes through the weights.
  const weights = toDensity(tf.sqrt(tf.tensor(p.dataSync(), p.shape)));
  return tf.sum(tf.mul(weights, tf.square(tf.log(tf.div(p, q)))), CELLS);
}

/** In cells. */
export interface Offset {
  x: number;
  y: number;
}

/** A Gaussian over each channel, with σ in cells. Each example is read at its own offset, and its edge is repeated. */
export function blurred(tf: TensorFlow, map: Tf.Tensor, sigma: number, offsets: Offset[]): Tf.Tensor {
  const [count, height, width, channels] = map.shape;
  /** For each example, the matrix that filters an axis whose cells lie `step` values apart. */
  function filters(length: number, step: number, axis: keyof Offset): Tf.Tensor {
    const side = length * step;
    const data = new Float32Array(count * side * side);
    offsets.forEach((offset, example) => {
      for (let to = 0; to < length; to++) {
        const centre = to + offset[axis];
        for (let from = Math.ceil(centre - 4 * sigma); from <= centre + 4 * sigma; from++) {
          const weight = Math.exp(-0.5 * ((from - centre) / sigma) ** 2) / (sigma * Math.sqrt(2 * Math.PI));
          const cell = Math.min(Math.max(from, 0), length - 1);
          for (let c = 0; c < step; c++) data[(example * side + to * step + c) * side + cell * step + c] += weight;
        }
      }
    });
    return tf.tensor(data, [count, side, side]);
  }
  const rows = tf.matMul(filters(height, 1, 'y'), tf.reshape(map, [count, height, -1]));
  return tf.reshape(tf.matMul(rows, filters(width, channels, 'x'), false, true), map.shape);
}
