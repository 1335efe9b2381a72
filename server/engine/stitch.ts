import type { LayerName } from '../../common/attention/analysis';
import { createGrid, sample, scale, sum } from '../../common/geometry/grid';
import type { Grid, Size } from '../../common/geometry/types';
import type { Prediction } from './parts/model';

/** A long page is seen through overlapping windows of one screenful, whose maps are faded into each other. */

const OVERLAP = 0.25;

/** A window's rows, in shares of the page's height. */
export interface Window {
  top: number;
  height: number;
}

/** The top rows of evenly spaced windows, the first at the top and the last at the bottom. */
export function windowTops(pageHeight: number, windowHeight: number): number[] {
  const steps = Math.ceil((pageHeight - windowHeight) / (windowHeight * (1 - OVERLAP)));
  return Array.from({ length: steps + 1 }, (_, i) => Math.round((i * (pageHeight - windowHeight)) / (steps || 1)));
}

export function stitch(windows: (Window & Prediction)[], size: Size): Prediction {
  const coverage = new Float32Array(size.height);
  const page: Prediction = { map: createGrid(size), layers: {} };
  windows.forEach((window, index) => {
    const gains = rowGains(window, index > 0);
    const pairs: [Grid, Grid][] = [[window.map, page.map]];
    for (const [name, grid] of Object.entries(window.layers) as [LayerName, Grid][]) {
      pairs.push([grid, (page.layers[name] ??= createGrid(size))]);
    }
    const end = Math.min(size.height, Math.ceil((window.top + window.height) * size.height));
    for (let y = Math.floor(window.top * size.height); y < end; y++) {
      const v = ((y + 0.5) / size.height - window.top) / window.height;
      const inset = Math.min(index > 0 ? v : 1, index < windows.length - 1 ? 1 - v : 1);
      const fade = Math.min(Math.max(inset / OVERLAP, 1e-4), 1);
      const weight = fade * sample(gains, 0, v);
      coverage[y] += fade;
      for (const [from, to] of pairs) {
        for (let x = 0; x < size.width; x++)
          to.values[y * size.width + x] += weight * sample(from, (x + 0.5) / size.width, v);
      }
    }
  });
  for (const { values } of [page.map, ...Object.values(page.layers)]) {
    for (let i = 0; i < values.length; i++) values[i] /= coverage[Math.floor(i / size.width)] || 1;
  }
  return page;
}

/**
 * A factor for each row that gives every window the same peak, so that a sparse one does not outshine the rest.
 * Below the fold it also undoes the prior's pull towards the top, since there a row's place on the screen depends on
 * where scrolling stops.
 */
function rowGains({ map, layers: { prior } }: Prediction, isScrolled: boolean): Grid {
  const rowSum = ({ width, values }: Grid, y: number) =>
    sum({ width, height: 1, values: values.subarray(y * width, (y + 1) * width) });
  const gains = createGrid({ width: 1, height: map.height }, (_, y) =>
    prior && isScrolled ? 1 / (rowSum(prior, y) || 1) : 1,
  );
  const peak = map.values.reduce(
    (most, value, i) => Math.max(most, value * gains.values[Math.floor(i / map.width)]),
    0,
  );
  return scale(gains, 1 / (peak || 1));
}
