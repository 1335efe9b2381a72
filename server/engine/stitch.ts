import type { LayerName } from '../../common/attention/analysis';
import { createGrid, resize, sample, scale, scaleToPeak, sum } from '../../common/geometry/grid';
import type { Grid, Size } from '../../common/geometry/types';
import type { Prediction } from './parts/model';

/**
 * A long page is seen through overlapping windows of one screenful, whose maps are faded into each other.
 * The first screenful is the first window's alone, so its numbers do not depend on what lies below the fold.
 */

const OVERLAP = 0.25;
/** Below the fold, the first window's last row fades out over this part of a screenful, which leaves no seam. */
const HANDOVER = 0.06;

/** A window's rows, in shares of the page's height. */
export interface Window {
  top: number;
  height: number;
}

/** The top rows of the windows. Only the last, which ends at the bottom, moves when a page grows. */
export function windowTops(pageHeight: number, windowHeight: number): number[] {
  const [step, last] = [Math.round(windowHeight * (1 - OVERLAP)), pageHeight - windowHeight];
  return Array.from({ length: Math.ceil(last / step) + 1 }, (_, i) => Math.min(i * step, last));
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
    const reach = index === 0 && windows.length > 1 ? 1 + HANDOVER : 1;
    const end = Math.min(size.height, Math.ceil((window.top + reach * window.height) * size.height));
    for (let y = Math.floor(window.top * size.height); y < end; y++) {
      const v = ((y + 0.5) / size.height - window.top) / window.height;
      const belowFold = ramp(((y + 0.5) / size.height / window.height - 1) / HANDOVER);
      const inset = Math.min(v, index < windows.length - 1 ? 1 - v : 1);
      const fade = index === 0 ? 1 - belowFold : belowFold * Math.max(ramp(inset / OVERLAP), 1e-4);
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

const ramp = (value: number) => Math.min(Math.max(value, 0), 1);

/** The prior as the Position layer shows it: whole on the first screenful, and below it only its pull to one side. */
export function pagePrior(prior: Grid, size: Size): Grid {
  const first = scaleToPeak(prior);
  const columns = resize(first, { width: first.width, height: 1 });
  return createGrid(size, (x, y) => (y < first.height ? first.values[y * first.width + x] : columns.values[x]));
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
