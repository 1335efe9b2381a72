import type { Pixels } from '../images/picture';
import { patchNetwork } from '../networks/ica';
import type { Tensor } from '../networks/ops';
import { add, createGrid, resize, stretch } from './grid';
import { independentComponents, inverseOf, type RunNetwork } from './ica';
import type { Grid, Size } from './types';

/** Contrast-aware saliency (CAS): how surprising each patch is among the image's own patches. */

/** The long side of the image that the patches are cut from. */
export const CAS_SIDE = 200;

/** Neighbouring patches are so alike that a grid of them tells as much as all. */
const SCALES = [
  { side: 1, stride: 2 },
  { side: 3, stride: 3 },
  { side: 5, stride: 3 },
  { side: 7, stride: 4 },
].map(({ side, stride }) => ({ side, stride, network: patchNetwork(stride), filters: cosineFilters(side, 48) }));

const ITERATIONS = 3;
const BINS = 64;
const LEVELS = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);

/** Equation 7. Each scale counts from 0 to 1. */
export async function contrast(run: RunNetwork, pixels: Pixels, mapSize: Size): Promise<Grid> {
  let total = createGrid(mapSize);
  for (const { side, stride, network, filters } of SCALES) {
    const size = { width: Math.ceil(pixels.width / stride), height: Math.ceil(pixels.height / stride) };
    const inputs = [padded(pixels, side, stride), filters, inverseOf(size.width * size.height)];
    const [patches, covariance] = await run(network, inputs);
    const values = selfInformation(await independentComponents(run, patches, covariance, ITERATIONS));
    total = add(total, resize(stretch({ ...size, values }), mapSize));
  }
  return total;
}

/** Equation 6: −Σ log p over the components, each p from that component's histogram. */
export function selfInformation({ shape: [components, count], data }: Tensor): Float32Array {
  const information = new Float32Array(count);
  const bins = new Uint8Array(count);
  const histogram = new Int32Array(BINS);
  const surprise = new Float32Array(BINS);
  for (let component = 0; component < components; component++) {
    const responses = data.subarray(component * count, (component + 1) * count);
    let min = Infinity;
    let max = -Infinity;
    for (let i = 0; i < count; i++) {
      if (responses[i] < min) min = responses[i];
      if (responses[i] > max) max = responses[i];
    }
    const factor = (BINS - 1e-3) / (max - min);
    histogram.fill(0);
    for (let i = 0; i < count; i++) histogram[(bins[i] = ((responses[i] - min) * factor) | 0)]++;
    for (let bin = 0; bin < BINS; bin++) if (histogram[bin]) surprise[bin] = -Math.log(histogram[bin] / count);
    for (let i = 0; i < count; i++) information[i] += surprise[bins[i]];
  }
  return information;
}

/** The image from 0 to 1, mirrored at its edges so that there is a whole patch at every `stride`-th pixel. */
function padded({ width, height, data }: Pixels, side: number, stride: number): Tensor {
  function mirrored(length: number): Int32Array {
    const covered = (Math.ceil(length / stride) - 1) * stride + side;
    return new Int32Array(covered).map((_, i) => {
      const place = Math.abs(i - Math.floor((covered - length) / 2));
      return place < length ? place : 2 * (length - 1) - place;
    });
  }
  const [rows, columns] = [mirrored(height), mirrored(width)];
  const values = new Float32Array(rows.length * columns.length * 3);
  for (let row = 0, at = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++) {
      const from = 3 * (rows[row] * width + columns[column]);
      values[at++] = LEVELS[data[from]];
      values[at++] = LEVELS[data[from + 1]];
      values[at++] = LEVELS[data[from + 2]];
    }
  }
  return { shape: [1, rows.length, columns.length, 3], data: values };
}

/**
 * An orthonormal cosine basis over a patch's rows, columns and colours, coarse to fine. It is close to the principal
 * axes of most images, so whitening in this order gives ICA a good start without an eigendecomposition.
 * The finest directions of a large patch are left out: they cost the most and add nothing to the scores.
 */
function cosineFilters(side: number, most: number): Tensor {
  const cosine = (frequency: number, place: number, length: number) =>
    Math.sqrt((frequency ? 2 : 1) / length) * Math.cos((Math.PI * frequency * (place + 0.5)) / length);
  const triples = Array.from({ length: side * side * 3 }, (_, i) => ({
    y: Math.floor(i / 3 / side),
    x: Math.floor(i / 3) % side,
    colour: i % 3,
  }));
  const fineness = ({ y, x, colour }: (typeof triples)[0]) => (Math.hypot(x, y) + 0.1) * (colour ? 2.5 : 1);
  const frequencies = triples.toSorted((a, b) => fineness(a) - fineness(b)).slice(0, most);
  const values = triples.flatMap((at) =>
    frequencies.map(({ y, x, colour }) => cosine(y, at.y, side) * cosine(x, at.x, side) * cosine(colour, at.colour, 3)),
  );
  return { shape: [side, side, 3, frequencies.length], data: Float32Array.from(values) };
}
