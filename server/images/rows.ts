import { LRUCache } from 'lru-cache';
import { extent, resize } from '../../common/geometry/grid';
import { resampling, type Taps } from '../../common/geometry/taps';
import type { Grid, Size } from '../../common/geometry/types';

/** A grid at an image's size, read a row at a time, since all of it may take hundreds of megabytes. */
export class Rows {
  /** No taller than the image, so that each of the image's rows mixes at most two of its rows. */
  private readonly grid: Grid;
  private readonly width: number;
  private readonly across: Taps[];
  private readonly taps: Taps[];
  /** The rows that were last brought to the image's width. */
  private readonly widened = new LRUCache<number, Float32Array>({ max: 4 });

  constructor(grid: Grid, { width, height }: Size) {
    this.grid = resize(grid, { width: grid.width, height: Math.min(grid.height, height) });
    this.width = width;
    this.across = resampling(grid.width, width);
    this.taps = resampling(this.grid.height, height);
  }

  /** Writes a row's values, times the gain and rounded. They must fit a byte. */
  read(y: number, bytes: Uint8Array, gain = 1): void {
    const { upper, lower, weight } = this.mix(y);
    const [a, b] = [gain * weight, gain * (1 - weight)];
    for (let x = 0; x < upper.length; x++) bytes[x] = a * upper[x] + b * lower[x] + 0.5;
  }

  /** The greatest value. Rows are tried in the order of their upper bounds, so only a few are computed. */
  peak(): number {
    const [width, height] = [this.width, this.grid.height];
    const maxima = Array.from({ length: height }, (_, i) => extent({ width, height: 1, values: this.row(i) }).max);
    const bounds = this.taps.map(({ start, weights: [weight] }, y) => ({
      y,
      bound: weight * maxima[start] + (1 - weight) * maxima[Math.min(start + 1, height - 1)],
    }));
    let peak = 0;
    for (const { y, bound } of bounds.sort((a, b) => b.bound - a.bound)) {
      if (bound <= peak) break;
      const { upper, lower, weight } = this.mix(y);
      for (let x = 0; x < width; x++) peak = Math.max(peak, weight * upper[x] + (1 - weight) * lower[x]);
    }
    return peak;
  }

  private mix(y: number) {
    const { start, weights } = this.taps[y];
    return { upper: this.row(start), lower: this.row(Math.min(start + 1, this.grid.height - 1)), weight: weights[0] };
  }

  private row(index: number): Float32Array {
    const known = this.widened.get(index);
    if (known) return known;
    const { width, values } = this.grid;
    const row = new Float32Array(this.width);
    this.across.forEach(({ start, weights }, x) => {
      for (let k = 0; k < weights.length; k++) row[x] += weights[k] * values[index * width + start + k];
    });
    this.widened.set(index, row);
    return row;
  }
}
