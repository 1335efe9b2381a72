import { createGrid, sample, stretch } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import { patchNetwork } from '../../inference/networks/ica';
import type { Tensor } from '../../inference/networks/ops';
import { toInput } from '../../inference/networks/vgg';
import { independentComponents, type RunNetwork } from './ica';

/** Contrast-aware saliency (CAS): how surprising each patch is among the image's own patches. */

/** Neighbouring patches are so alike that a grid of them tells as much as all. */
const SCALES = [
  { side: 1, stride: 4, directions: 3 },
  { side: 3, stride: 6, directions: 12 },
  { side: 5, stride: 5, directions: 24 },
  { side: 7, stride: 7, directions: 24 },
].map(({ side, stride, directions }) => ({ side, stride, filters: cosineFilters(side, directions) }));
const PATCHES = patchNetwork(SCALES);

const ITERATIONS = 2;
const BINS = 256;
const BINS_PER_DEVIATION = 4;

/** Equation 7. Each scale counts from 0 to 1. */
export async function contrast(run: RunNetwork, pixels: Pixels, mapSize: Size): Promise<Grid> {
  const outputs = await run(PATCHES, [toInput(pixels)]);
  const total = createGrid(mapSize);
  for (const [i, { side, stride }] of SCALES.entries()) {
    const [width, height] = [pixels.width, pixels.height].map((length) => Math.floor((length - side) / stride) + 1);
    const values = selfInformation(await independentComponents(run, outputs[2 * i], outputs[2 * i + 1], ITERATIONS));
    const patches = stretch({ width, height, values });
    // The patches' middles stop short of the image's edges.
    const place = (share: number, length: number, count: number) =>
      ((share * length - side / 2) / stride + 0.5) / count;
    for (let y = 0, cell = 0; y < mapSize.height; y++) {
      const v = place((y + 0.5) / mapSize.height, pixels.height, height);
      for (let x = 0; x < mapSize.width; x++) {
        total.values[cell++] += sample(patches, place((x + 0.5) / mapSize.width, pixels.width, width), v);
      }
    }
  }
  return total;
}

/** Equation 6: −Σ log p over components of unit variance, each p from that component's histogram. */
export function selfInformation({ shape: [count, components], data }: Tensor): Float32Array {
  const bins = new Uint16Array(data.length);
  const histograms = new Float32Array(components * BINS);
  for (let i = 0; i < data.length;) {
    for (let first = 0; first < histograms.length; first += BINS, i++) {
      const bin = (data[i] * BINS_PER_DEVIATION + (BINS + 1) / 2) | 0;
      histograms[(bins[i] = first + Math.min(Math.max(bin, 0), BINS - 1))]++;
    }
  }
  const surprises = histograms.map((hits) => hits && Math.log(count / hits));
  const information = new Float32Array(count);
  for (let sample = 0, i = 0; sample < count; sample++) {
    let total = 0;
    for (const end = i + components; i < end; i++) total += surprises[bins[i]];
    information[sample] = total;
  }
  return information;
}

/**
 * An orthonormal cosine basis over a patch's rows, columns and colours, coarse to fine. It is close to the principal
 * axes of most images, so whitening in this order gives ICA a good start without an eigendecomposition.
 * The finest directions are left out, since they add nothing to the scores. The filters take bytes as from 0 to 1.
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
  return { shape: [side, side, 3, frequencies.length], data: Float32Array.from(values, (value) => value / 255) };
}
