import type { Box, Grid, Size } from '../geometry/types';
import type { SeenCurve } from '../models/catalog';

/** The rows of one screenful. Screenfuls tile the image from the top, so the last may be shorter, or a sliver taller. */
export interface Screen {
  y: number;
  height: number;
}

/** The parts of an analysis that shares are read from. */
export interface Attention extends Size {
  /** Linear in attention, with a maximum of 1. */
  map: Grid;
  screens: Screen[];
  /** Turns a share into the part of viewers who look. Only a model that gives a density has one. */
  seenCurve?: SeenCurve;
}

/**
 * The part of a screenful's attention that falls in a box of image pixels, from 0 to 1.
 * A box across a fold adds up its share of each screenful.
 */
export function shareOf(attention: Attention, box: Box): number {
  let share = 0;
  attention.screens.forEach((screen, index) => {
    const y = Math.max(box.y, screen.y);
    const height = Math.min(box.y + box.height, screen.y + screen.height) - y;
    if (height > 0) share += massIn(attention, { ...box, y, height }) / (screenMass(attention, index) || 1);
  });
  return Math.min(1, share);
}

/** The index of the screenful that a row of the image lies on. */
export function screenAt({ screens }: Pick<Attention, 'screens'>, y: number): number {
  return Math.max(0, Math.min(Math.floor(y / screens[0].height), screens.length - 1));
}

/** The mass that shares on a screenful refer to. A short last screenful is seen together with what lies above it. */
export function screenMass(attention: Attention, index: number): number {
  const height = Math.max(attention.screens[0].height, attention.screens[index].height);
  const y = Math.min(attention.screens[index].y, attention.height - height);
  return massIn(attention, { x: 0, y, width: attention.width, height });
}

/** The sum of the map's cells under a box, each weighted by how much of it the box covers. */
export function massIn({ map, width, height }: Attention, box: Box): number {
  const left = Math.max(0, (box.x * map.width) / width);
  const right = Math.min(map.width, ((box.x + box.width) * map.width) / width);
  const top = Math.max(0, (box.y * map.height) / height);
  const bottom = Math.min(map.height, ((box.y + box.height) * map.height) / height);
  let mass = 0;
  for (let y = Math.floor(top); y < bottom; y++) {
    const rows = Math.min(y + 1, bottom) - Math.max(y, top);
    for (let x = Math.floor(left); x < right; x++) {
      mass += map.values[y * map.width + x] * rows * (Math.min(x + 1, right) - Math.max(x, left));
    }
  }
  return mass;
}

/** The part of viewers who look at least once at something with this share. Undefined for a model with no density. */
export function seenOf({ seenCurve }: Attention, share: number): number | undefined {
  return seenCurve && 1 - Math.exp(-seenCurve.rate * share ** seenCurve.power);
}
