import type { Box } from '../../../../common/geometry/types';
import type * as geometry from '../../../../common/geometry/boxes';

/** Finds the items that touch a box, without looking at those elsewhere. */
export function createGrid<T extends { box: Box }>({ intersect }: Pick<typeof geometry, 'intersect'>, items: T[]) {
  const CELL = 64;
  const cells = new Map<number, T[]>();
  function keysOf({ x, y, width, height }: Box): number[] {
    const keys = [];
    for (let row = Math.floor(y / CELL); row * CELL < y + height; row++)
      for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) keys.push(row * 4096 + column);
    return keys;
  }
  for (const item of items)
    for (const key of keysOf(item.box)) (cells.get(key) ?? cells.set(key, []).get(key)!).push(item);
  return (box: Box): T[] => {
    const found = new Set<T>();
    for (const key of keysOf(box))
      for (const item of cells.get(key) ?? []) if (intersect(item.box, box)) found.add(item);
    return [...found];
  };
}

/**
 * Cuts a box into pieces that each lie wholly inside or outside every knife, and gives each piece the knives that it
 * is in. A piece inside a knife that `settles` it is cut no further.
 */
export function split<T extends { box: Box }>(
  { intersect }: Pick<typeof geometry, 'intersect'>,
  whole: Box,
  knives: T[],
  settles: (knife: T) => boolean,
): { box: Box; within: T[] }[] {
  const HAIR = 0.01;
  const isSolid = (box?: Box): box is Box => Boolean(box && box.width > HAIR && box.height > HAIR);
  const pieces: { box: Box; within: T[] }[] = [];
  const pending = [{ box: whole, knives }];
  for (const { box, knives } of pending) {
    const within: T[] = [];
    const crossing: T[] = [];
    for (const knife of knives) {
      const common = intersect(box, knife.box);
      if (isSolid(common))
        (box.width - common.width > 2 * HAIR || box.height - common.height > 2 * HAIR ? crossing : within).push(knife);
    }
    if (!crossing.length || within.some(settles)) {
      pieces.push({ box, within });
      continue;
    }
    // Knives come in document order, so the middle one halves the rest.
    const inner = intersect(box, crossing[crossing.length >> 1].box)!;
    const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
    const parts = [
      inner,
      { ...box, height: inner.y - box.y },
      { ...box, y: bottom, height: box.y + box.height - bottom },
      { ...inner, x: box.x, width: inner.x - box.x },
      { ...inner, x: right, width: box.x + box.width - right },
    ];
    for (const part of parts.filter(isSolid)) pending.push({ box: part, knives: [...within, ...crossing] });
  }
  return pieces;
}
