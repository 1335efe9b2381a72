import { convolutions, convShapes, type ReadOut } from './read-out';
import { vgg } from './vgg';

/** The paper gives no widths. Two strides widen the view to 190 pixels at little cost. */
const LAYERS = [
  { name: 'conv1', side: 3, from: 128, to: 32, stride: 2 },
  { name: 'conv2', side: 3, from: 32, to: 32, stride: 1 },
  { name: 'conv3', side: 3, from: 32, to: 64, stride: 2 },
  { name: 'conv4', side: 3, from: 64, to: 64, stride: 1 },
  { name: 'conv5', side: 5, from: 64, to: 32, stride: 1 },
  { name: 'conv6', side: 3, from: 32, to: 16, stride: 1 },
];
const UPSAMPLING = 4;

/** SAS-N, SCA's semantic pathway: VGG's first three layers, a pool, six convolutions and a deconvolution. */
export const sasnReadOut: ReadOut = {
  kind: 'sca',
  channels: [128],
  context: [],
  members: 1,
  parameters: {
    ...LAYERS.reduce((all, { name, side, from, to }) => ({ ...all, ...convShapes(name, side, from, to) }), {}),
    deconv: [2 * UPSAMPLING, 2 * UPSAMPLING, 1, 16],
  },
  features: (ops, backbone, image) => [ops.maxPool(vgg(ops, backbone, image)('conv2_1'), 2)],
  head(ops, parameters, [features]) {
    const conv = convolutions(ops, parameters);
    const encoded = LAYERS.reduce((x, { name, stride }) => ops.relu(conv(name, x, stride)), features);
    return [ops.spatialSoftmax(ops.deconv(encoded, parameters.deconv, UPSAMPLING))];
  },
};
