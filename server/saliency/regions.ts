import { shareOf, type Attention } from './shares';
import type { Box } from './types';

/** A named box in pixels of the upright image. */
export interface Region extends Box {
  name: string;
}

export interface Measure {
  /** Its part of a screenful's attention, from 0 to 1. */
  share: number;
  /** Its share relative to its area: 1 is what any box would get if attention were spread evenly. */
  density: number;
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
  return { share: Math.min(1, share), density: area ? (share * width * screens[0].height) / area : 0 };
}

export function withRanks<T extends { share: number }>(items: readonly T[]): (T & { rank: number })[] {
  return items.map((item) => ({ ...item, rank: rankAmong(items, item.share) }));
}

export function rankAmong(rivals: readonly { share: number }[], share: number): number {
  return rivals.reduce((rank, rival) => rank + Number(rival.share > share), 1);
}

export function intersect(a: Box, b: Box): Box | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
