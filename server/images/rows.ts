import { extent, resize } from '../../common/geometry/grid';
import { resampling, type Taps } from '../../common/geometry/taps';
import type { Grid, Size } from '../../common/geometry/types';

/** A grid at an image's size, read a row at a time, since all of it may take hundreds of megabytes. */
export class Rows {
  /** At the image's width, and no taller than it, so that each of the image's rows mixes at most two of these. */
  private readonly wide: Grid;
  private readonly taps: Taps[];

  constructor(grid: Grid, { width, height }: Size) {
    this.wide = resize(grid, { width, height: Math.min(grid.height, height) });
    this.taps = resampling(this.wide.height, height);
  }

  /** Writes a row's values, times the gain and rounded. They must fit a byte. */
  read(y: number, bytes: Uint8Array, gain = 1): void {
    const { upper, lower, weight } = this.mix(y);
    const [a, b] = [gain * weight, gain * (1 - weight)];
    for (let x = 0; x < upper.length; x++) bytes[x] = a * upper[x] + b * lower[x] + 0.5;
  }

  /** The greatest value. Rows are tried in the order of their upper bounds, so only a few are computed. */
  peak(): number {
    const { width, height } = this.wide;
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
    return { upper: this.row(start), lower: this.row(Math.min(start + 1, this.wide.height - 1)), weight: weights[0] };
  }

  private row(index: number): Float32Array {
    return this.wide.values.subarray(index * this.wide.width, (index + 1) * this.wide.width);
  }
}
