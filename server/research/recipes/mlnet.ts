import { trainedMlnet } from '../../engine/models/mlnet';
import { correlation, mlnetLoss } from '../training/losses';
import type { Recipe } from '../training/recipe';

/** At 1, the prior stays flat and learns nothing of where people look. */
const PRIOR_REGULARIZER = 0.001;
const CORRELATION_WEIGHT = 0.3;

export default {
  trained: trainedMlnet,
  viewings: ['whole'],
  bySite: false,
  augmentations: [],
  augmentsPhotos: false,
  epochs: 3,
  batchSize: 4,
  dropout: 0.4,
  initialGain: 0.5,
  learningRate: (parameter) => (parameter === 'prior' ? 2e-2 : 2e-4),
  start: () =>
    Promise.resolve({
      prior: { shape: [1, 3, 4, 1], data: new Float32Array(12).fill(1) },
      // The output's ReLU must start open, or nothing would learn.
      'weigh.bias': { shape: [1], data: Float32Array.of(0.5) },
    }),
  stages: (examples, epochs) => [{ name: 'Epoch', examples, epochs, draw: () => examples }],
  loss(tf, [map], targets, { prior }) {
    const fit = tf.sub(mlnetLoss(tf, map, targets), tf.mul(correlation(tf, map, targets), CORRELATION_WEIGHT));
    return tf.sum(tf.add(fit, tf.mul(tf.mean(tf.square(tf.sub(1, prior))), PRIOR_REGULARIZER)));
  },
} satisfies Recipe;
