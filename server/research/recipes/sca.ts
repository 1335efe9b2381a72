import { createGrid } from '../../../common/geometry/grid';
import { trainedSasn } from '../../engine/models/sasn';
import { MIRRORED } from '../training/augmentation';
import { oneVersionEach } from '../training/batches';
import { densityLoss } from '../training/losses';
import type { Recipe } from '../training/recipe';

/** How far gaze on photos spreads from the centre, as a share of each side. */
const CENTRE_SPREAD = 0.23;

export default {
  trained: trainedSasn,
  viewings: ['whole'],
  bySite: false,
  augmentations: [MIRRORED],
  augmentsPhotos: true,
  epochs: 10,
  batchSize: 8,
  dropout: 0.1,
  initialGain: 2,
  learningRate: () => 1e-3,
  start() {
    // The deconvolution starts as a faint bilinear enlargement.
    const shape = trainedSasn.readOut.parameters.deconv;
    const [side, , , channels] = shape;
    const tent = (place: number) => 1 - Math.abs((2 * place + 1) / side - 1);
    const data = new Float32Array(side * side * channels).map((_, i) => {
      const cell = Math.floor(i / channels);
      return (i % 2 ? 0.1 : -0.1) * tent(cell % side) * tent(Math.floor(cell / side));
    });
    return Promise.resolve({ deconv: { shape, data } });
  },
  stages: (examples, epochs) => [
    { name: 'Epoch', examples, epochs, draw: (random) => oneVersionEach(examples, random) },
  ],
  /** The loss supplies the pull to the centre, so the network learns what draws the eye and not where photographers put it. */
  loss(tf, [map], targets) {
    const [, height, width] = map.shape;
    const centre = createGrid({ width, height }, (x, y) => {
      const distance = Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5);
      return Math.exp(-0.5 * (distance / CENTRE_SPREAD) ** 2) + 0.02;
    });
    return tf.sum(densityLoss(tf, tf.mul(map, tf.tensor(centre.values, [1, height, width, 1])), targets));
  },
} satisfies Recipe;
