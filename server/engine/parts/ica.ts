import { fixedPointNetwork, responseNetwork } from '../../inference/networks/ica';
import type { Network, Tensor } from '../../inference/networks/ops';

export type RunNetwork = (network: Network, inputs: Tensor[]) => Promise<Tensor[]>;

/** A direction with less than this part of the largest variance is empty, as colour is in a grey image. */
const EMPTY = 1e-5;

/**
 * FastICA on centred samples, one a row, with Gram–Schmidt decorrelation.
 * Gives the independent components with unit variance, one a column. Samples without variance have none.
 */
export async function independentComponents(
  run: RunNetwork,
  samples: Tensor,
  scatter: Tensor,
  iterations: number,
): Promise<Tensor> {
  const [count, dimensions] = samples.shape;
  const covariance = { ...scatter, data: scatter.data.map((sum) => sum / count) };
  let basis = [identity(dimensions), decorrelation(covariance, EMPTY)];
  const rank = basis[1].shape[1];
  if (rank === 0) return { shape: [count, 0], data: new Float32Array() };

  const constants = [identity(rank), { shape: [1], data: Float32Array.of(1 / count) }];
  for (let i = 0; i < iterations; i++) {
    const [vectors, overlap] = await run(fixedPointNetwork, [samples, ...basis, ...constants]);
    const next = decorrelation(overlap, EMPTY);
    // On sparse drawings the new vectors can be dependent. The last full basis then stands.
    if (next.shape[1] < rank) break;
    basis = [vectors, next];
  }
  return (await run(responseNetwork, [samples, ...basis]))[0];
}

/**
 * The matrix R for which RᵀCR is the identity: Gram–Schmidt in the inner product C, which is the inverse of C's
 * Cholesky factor. An axis that adds next to nothing to those before it gets no column.
 */
export function decorrelation({ shape: [side], data: covariance }: Tensor, tolerance: number): Tensor {
  let largest = 0;
  for (let i = 0; i < side; i++) largest = Math.max(largest, covariance[i * side + i]);

  const columns: Float64Array[] = [];
  for (let axis = 0; axis < side; axis++) {
    const column = new Float64Array(axis + 1);
    column[axis] = 1;
    let variance = covariance[axis * side + axis];
    for (const earlier of columns) {
      let overlap = 0;
      for (let i = 0; i < earlier.length; i++) overlap += earlier[i] * covariance[axis * side + i];
      for (let i = 0; i < earlier.length; i++) column[i] -= overlap * earlier[i];
      variance -= overlap * overlap;
    }
    if (!(variance > tolerance * largest + 1e-9)) continue;
    const factor = 1 / Math.sqrt(variance);
    for (let i = 0; i <= axis; i++) column[i] *= factor;
    columns.push(column);
  }

  const data = new Float32Array(side * columns.length);
  columns.forEach((column, j) => {
    for (let i = 0; i < column.length; i++) data[i * columns.length + j] = column[i];
  });
  return { shape: [side, columns.length], data };
}

function identity(side: number): Tensor {
  const data = new Float32Array(side * side);
  for (let i = 0; i < side; i++) data[i * side + i] = 1;
  return { shape: [side, side], data };
}
