import { LRUCache } from 'lru-cache';

/** One output cell as a weighted sum of the input cells from `start` on. */
export interface Taps {
  start: number;
  weights: Float32Array;
}

export const resampling = remembered((from, to) => {
  const step = from / to;
  const half = Math.max(step, 1) / 2;
  return Array.from({ length: to }, (_, i) => {
    const low = Math.max(0, (i + 0.5) * step - half);
    const high = Math.min(from, (i + 0.5) * step + half);
    const start = Math.floor(low);
    const weights = new Float32Array(Math.ceil(high) - start);
    for (let k = 0; k < weights.length; k++) {
      weights[k] = (Math.min(high, start + k + 1) - Math.max(low, start + k)) / (high - low);
    }
    return { start, weights };
  });
});

export const gaussian = remembered((length, sigma) => {
  const radius = Math.ceil(3.5 * sigma);
  const kernel = Array.from({ length: 2 * radius + 1 }, (_, k) => Math.exp(-((k - radius) ** 2) / (2 * sigma ** 2)));
  const total = kernel.reduce((a, b) => a + b);
  const period = 2 * length;
  return Array.from({ length }, (_, i) => {
    const start = Math.max(0, i - radius);
    const weights = new Float32Array(Math.min(length, i + radius + 1) - start);
    for (let k = 0; k < kernel.length; k++) {
      const phase = (((i + k - radius) % period) + period) % period;
      weights[Math.min(phase, period - 1 - phase) - start] += kernel[k] / total;
    }
    return { start, weights };
  });
});

/** Making the taps takes about as long as applying them, and a few sizes recur. */
function remembered(make: (a: number, b: number) => Taps[]): (a: number, b: number) => Taps[] {
  const known = new LRUCache<string, Taps[]>({ maxSize: 4000, sizeCalculation: ({ length }) => length || 1 });
  return (a, b) => {
    const taps = known.get(`${a} ${b}`) ?? make(a, b);
    known.set(`${a} ${b}`, taps);
    return taps;
  };
}
