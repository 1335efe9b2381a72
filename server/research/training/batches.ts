import type { Grid } from '../../../common/geometry/types';
import { groupBy } from '../../../common/base/maps';
import type { Tensor } from '../../inference/networks/ops';
import { ORIGINAL } from './augmentation';
import type { Example } from './examples';
import { readFeatures } from './feature-cache';
import type { Random } from './random';

/** From cached examples to the tensors of one step. */

/** Without it, a channel that is nearly always silent would be blown up into noise. */
const DEVIATION_FLOOR = 0.1;
const STATISTICS_IMAGES = 100;

export const originals = (examples: Example[]) => examples.filter(({ augmentation }) => augmentation === ORIGINAL);

/** One version of each image, by the augmentations' odds. */
export function oneVersionEach(examples: Example[], random: Random): Example[] {
  return groups(examples, ({ image }) => image).map((versions) => {
    let left = random.next() * versions.reduce((total, { augmentation }) => total + augmentation.odds, 0);
    return versions.find(({ augmentation }) => (left -= augmentation.odds) < 0) ?? versions[0];
  });
}

/** Batches in random order, each of one size of image, and with moved copies for all its examples or for none. */
export function toBatches(examples: Example[], size: number, random: Random): Example[][] {
  const kindOf = ({ targets: [{ width, height }], copies }: Example) => `${width} ${height} ${copies.length > 0}`;
  const alike = groups(random.shuffled(examples), kindOf);
  const cut = (group: Example[]) =>
    Array.from({ length: Math.ceil(group.length / size) }, (_, i) => group.slice(i * size, (i + 1) * size));
  return random.shuffled(alike.flatMap(cut));
}

/** `meanN` and `gainN` of each feature tensor, over a sample of the examples. */
export function channelStatistics(examples: Example[], channels: number[], random: Random): Record<string, Tensor> {
  const moments = channels.map((count) => ({
    cells: 0,
    sums: new Float64Array(count),
    squares: new Float64Array(count),
  }));
  for (const { path } of random.shuffled(originals(examples)).slice(0, STATISTICS_IMAGES)) {
    readFeatures(path).features.forEach(({ bytes, step }, i) => {
      const { sums, squares } = moments[i];
      moments[i].cells += bytes.length / sums.length;
      for (let at = 0; at < bytes.length;) {
        for (let channel = 0; channel < sums.length; channel++, at++) {
          sums[channel] += bytes[at] * step;
          squares[channel] += (bytes[at] * step) ** 2;
        }
      }
    });
  }
  const statistics: Record<string, Tensor> = {};
  moments.forEach(({ cells, sums, squares }, i) => {
    const mean = Float32Array.from(sums, (total) => total / cells);
    const gain = mean.map(
      (value, c) => 1 / (Math.sqrt(Math.max(0, squares[c] / cells - value ** 2)) + DEVIATION_FLOOR),
    );
    statistics[`mean${i}`] = { shape: [mean.length], data: mean };
    statistics[`gain${i}`] = { shape: [gain.length], data: gain };
  });
  return statistics;
}

export function stack(tensors: Tensor[]): Tensor {
  const [{ shape, data: first }] = tensors;
  const data = new Float32Array(tensors.length * first.length);
  tensors.forEach((tensor, i) => data.set(tensor.data, i * first.length));
  return { shape: [tensors.length, ...shape.slice(1)], data };
}

/** Grids of one size as the channels of one image. */
export function asChannels(grids: Grid[]): Tensor {
  const [{ width, height }] = grids;
  const data = new Float32Array(width * height * grids.length);
  grids.forEach(({ values }, channel) =>
    values.forEach((value, cell) => (data[cell * grids.length + channel] = value)),
  );
  return { shape: [1, height, width, grids.length], data };
}

function groups<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  return [...groupBy(items, keyOf).values()];
}
