import { VIEWINGS } from '../../../common/models/catalog';
import { convolutions, convShapes, type ReadOut } from './read-out';
import { vgg } from './vgg';

/** Each has a prior for every viewing time. That of photos serves only in training. */
export const SCREEN_SHAPES = ['wide', 'squarish', 'portrait', 'photo'] as const;
export const PRIOR_SIDE = 24;

const OUTPUTS = VIEWINGS.length;
const PRIORS = SCREEN_SHAPES.length * OUTPUTS;
/** Contrast and its logarithm, which only heads of format 1 get, then x and y. */
const CUES = 4;
const PLACED = CUES + OUTPUTS;
const [WIDE, NARROW] = [48, 24];

const SUM_OVER_SHAPES = {
  shape: [1, 1, PRIORS, OUTPUTS],
  data: Float32Array.from(
    SCREEN_SHAPES.flatMap(() => VIEWINGS.flatMap((from) => VIEWINGS.map((to) => Number(from === to)))),
  ),
};

/**
 * Our model for screenshots: ML-Net's read-out of several depths and learned prior, with a view of each place's surround.
 * Its context is the cues at an eighth of the image's size, and each prior's weight for its shape.
 * Gives a density and the prior's density, each with one channel a viewing time.
 */
export const uiReadOut: ReadOut = {
  kind: 'ui',
  channels: [768, 1024],
  context: [
    [1, null, null, CUES],
    [1, 1, 1, PRIORS],
  ],
  members: 3,
  parameters: {
    ...convShapes('fine', 1, 768, WIDE),
    ...convShapes('coarse', 1, 1024, WIDE),
    ...convShapes('local', 3, WIDE + PLACED, NARROW),
    ...convShapes('near', 3, NARROW + PLACED, NARROW),
    ...convShapes('far', 3, NARROW, NARROW),
    ...convShapes('mix', 1, NARROW, NARROW),
    ...convShapes('weigh', 1, NARROW + CUES, OUTPUTS),
    prior: [1, PRIOR_SIDE, PRIOR_SIDE, PRIORS],
  },
  features(ops, backbone, image) {
    const layer = vgg(ops, backbone, image);
    const depths = [
      [ops.maxPool(layer('conv3_3'), 2), layer('conv4_3')],
      [layer('conv5_1'), layer('conv5_3')],
    ];
    return depths.map((layers) => ops.log(ops.add(ops.concat(layers), ops.constant(1))));
  },
  head(ops, parameters, [fine, coarse], [cues, blend]) {
    const conv = convolutions(ops, parameters);
    const logPrior = ops.resize(ops.conv(ops.mul(parameters.prior, blend), ops.constant(SUM_OVER_SHAPES)), cues);
    const placed = ops.concat([cues, ops.mul(logPrior, ops.constant(0.5))]);

    const features = ops.relu(ops.add(conv('fine', fine), ops.resize(conv('coarse', coarse), cues)));
    const local = ops.relu(conv('local', ops.concat([features, placed])));
    // Whether a thing stands out depends on what competes with it nearby.
    const surround = conv('far', ops.relu(conv('near', ops.maxPool(ops.concat([local, placed]), 2), 2)));
    const joined = ops.relu(ops.add(conv('mix', local), ops.resize(surround, cues)));
    const content = conv('weigh', ops.concat([joined, cues]));
    return [ops.spatialSoftmax(ops.add(content, logPrior)), ops.spatialSoftmax(logPrior)];
  },
};
