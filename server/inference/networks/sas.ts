import { IMAGE_SHAPE, type Network } from './ops';
import { blockOf, LAYER_NAMES, vgg, type Backbone } from './vgg';

/** Scales the activations before the softmax. It finds a gap among closed rings more often than 1, and scores alike on photos. */
const SHARPNESS = 2;

/**
 * Equation 3 for each of the blocks: the sum of every feature map's spatial softmax.
 * The paper prints the exponent with its sign reversed, which marks where a filter is silent.
 */
export function sasNetwork(backbone: Backbone, blocks: number[]): Network {
  return {
    inputs: [IMAGE_SHAPE],
    define(ops, [image]) {
      const features = vgg(ops, backbone, image);
      return blocks.map((block) =>
        LAYER_NAMES.filter((name) => blockOf(name) === block)
          .map((name) => ops.sum(ops.spatialSoftmax(ops.mul(features(name), ops.constant(SHARPNESS))), [3]))
          .reduce((a, b) => ops.add(a, b)),
      );
    },
  };
}
