import { IMAGE_SHAPE, type Network, type Tensor } from './ops';

/**
 * The matrix products of the contrast pathway. Samples are rows. A basis holds its filters in columns, and comes as
 * two factors: vectors, and the matrix that decorrelates them.
 */

const MATRIX = [null, null];

/** For each scale, every `stride`-th patch as its centred responses to the filters, and then their scatter matrix. */
export function patchNetwork(scales: { filters: Tensor; stride: number }[]): Network {
  return {
    inputs: [IMAGE_SHAPE],
    define: (ops, [image]) =>
      scales.flatMap(({ filters, stride }) => {
        const patches = ops.rows(ops.conv(image, ops.constant(filters), stride, 'valid'));
        // Uncentred, a float32 covariance loses its small directions.
        const centred = ops.sub(patches, ops.mean(patches, [0]));
        return [centred, ops.matmul(centred, centred, true)];
      }),
  };
}

/**
 * FastICA's fixed-point step with g = tanh: w ← E[z g(wᵀz)] − E[g′(wᵀz)] w. The current responses serve as the white
 * samples z, so the vectors w are the identity's columns. Gives the new vectors and their responses' covariance.
 */
export const fixedPointNetwork: Network = {
  inputs: [MATRIX, MATRIX, MATRIX, MATRIX, [1]],
  define(ops, [samples, vectors, decorrelation, identity, inverseCount]) {
    const basis = ops.matmul(vectors, decorrelation);
    const z = ops.matmul(samples, basis);
    const g = ops.tanh(z);
    const slope = ops.sub(ops.constant(1), ops.mean(ops.mul(g, g), [0]));
    const step = ops.sub(ops.mul(ops.matmul(z, g, true), inverseCount), ops.mul(identity, slope));
    return [ops.matmul(basis, step), ops.matmul(step, step, true)];
  },
};

/** Equation 5, with one column a component. */
export const responseNetwork: Network = {
  inputs: [MATRIX, MATRIX, MATRIX],
  define: (ops, [samples, vectors, decorrelation]) => [ops.matmul(samples, ops.matmul(vectors, decorrelation))],
};
