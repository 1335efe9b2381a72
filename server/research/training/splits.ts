import { basename } from 'node:path';
import { groupBy } from '../../../common/base/maps';
import type { Random } from './random';

/** Pages of one site share a layout, so they must not be on both sides of a split. A site is a name's first letters. */
export function siteOf(name: string): string {
  return /^\p{L}{2,6}/u.exec(basename(name).toLowerCase())?.[0] ?? name;
}

/** Splits into parts of about the given shares, keeping sites whole where there are enough of them. */
export function split<T extends { name: string }>(
  images: readonly T[],
  shares: number[],
  bySite: boolean,
  random: Random,
): T[][] {
  const sites = [...groupBy(images, ({ name }) => siteOf(name)).values()];
  const groups = bySite && sites.length >= 2 * shares.length ? sites : images.map((image) => [image]);
  const parts: T[][] = shares.map(() => []);
  for (const group of random.shuffled(groups).sort((a, b) => b.length - a.length)) {
    const wants = shares.map((share, i) => share * images.length - parts[i].length);
    parts[wants.indexOf(Math.max(...wants))].push(...group);
  }
  return parts;
}
