import { intersect } from '../geometry/boxes';
import type { Box } from '../geometry/types';
import { seenOf, shareOf, type Attention } from './shares';

/** A named box in pixels of the upright image. */
export interface Region extends Box {
  name: string;
}

export interface Measure {
  /** Its part of a screenful's attention, from 0 to 1. */
  share: number;
  /** Its share relative to its area: 1 is what any box would get if attention were spread evenly. */
  density: number;
  /** The part of viewers who look at it at least once, from 0 to 1. Only models that give a density have it. */
  seen?: number;
  /** By share, from 1. Equal shares have equal ranks. */
  rank: number;
}

/** Keeps the regions' order. */
export function measureRegions<T extends Box>(attention: Attention, regions: readonly T[]): (T & Measure)[] {
  return withRanks(regions.map((region) => ({ ...region, ...measureBoxes(attention, [region]) })));
}

/** Measures boxes that do not overlap as one shape. What lies outside the image does not count. */
export function measureBoxes(attention: Attention, boxes: readonly Box[]): Omit<Measure, 'rank'> {
  const { width, height, screens } = attention;
  let share = 0;
  let area = 0;
  for (const box of boxes) {
    const inside = intersect(box, { x: 0, y: 0, width, height });
    if (!inside) continue;
    share += shareOf(attention, inside);
    area += inside.width * inside.height;
  }
  const density = area ? (share * width * screens[0].height) / area : 0;
  share = Math.min(1, share);
  return { share, density, ...(attention.seenCurve && { seen: seenOf(attention, share) }) };
}

export function withRanks<T extends { share: number }>(items: readonly T[]): (T & { rank: number })[] {
  const ranks = new Map<number, number>();
  const shares = items.map(({ share }) => share).sort((a, b) => b - a);
  shares.forEach((share, index) => ranks.has(share) || ranks.set(share, index + 1));
  return items.map((item) => ({ ...item, rank: ranks.get(item.share)! }));
}

export function rankAmong(rivals: readonly { share: number }[], share: number): number {
  return rivals.reduce((rank, rival) => rank + Number(rival.share > share), 1);
}
