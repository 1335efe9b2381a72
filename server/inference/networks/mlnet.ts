import { convolutions, convShapes, type ReadOut } from './read-out';
import { vgg } from './vgg';

/** ML-Net (Cornia et al.). Gives the map and the prior that it was multiplied by, at an eighth of the input's size. */
export const mlnetReadOut: ReadOut = {
  kind: 'mlnet',
  channels: [1280],
  context: [],
  members: 1,
  parameters: { ...convShapes('encode', 3, 1280, 64), ...convShapes('weigh', 1, 64, 1), prior: [1, 3, 4, 1] },
  features(ops, backbone, image) {
    // The fourth pool has stride 1 and the fifth is gone, so all three depths have one size.
    const layer = vgg(ops, backbone, image, 1);
    return [ops.concat([ops.maxPool(layer('conv3_3'), 2), ops.maxPool(layer('conv4_3'), 1), layer('conv5_3')])];
  },
  head(ops, parameters, [features]) {
    const conv = convolutions(ops, parameters);
    const saliency = ops.relu(conv('weigh', ops.relu(conv('encode', features))));
    const prior = ops.relu(ops.resize(parameters.prior, saliency));
    return [ops.mul(saliency, prior), prior];
  },
};
