import { resize, scaleToPeak } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import { packagePath } from '../../../server/base/paths';

export const GOLDEN_IMAGE = packagePath('samples/landing.png');
export const goldenPath = (name: string) => packagePath('test/engine/golden', `${name}.txt`);

const SIZE = { width: 24, height: 14 };

/** A map as rows of percentages of its peak, which a person can read in a diff. */
export function toGolden(map: Grid): string {
  const cells = Array.from(scaleToPeak(resize(map, SIZE)).values, (value) => (100 * value).toFixed(0).padStart(4));
  return cells.map((cell, i) => ((i + 1) % SIZE.width ? cell : `${cell}\n`)).join('');
}

/** The largest difference of a cell, in percent of the peak. */
export function goldenGap(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => text.trim().split(/\s+/).map(Number));
  return Math.max(...first.map((value, i) => Math.abs(value - second[i])));
}
