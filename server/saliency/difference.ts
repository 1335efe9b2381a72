import type { Options } from './choices';
import { createGrid, extent, mapGrid, sample, scale } from './grid';
import { measureRegions, type Measure, type Region } from './regions';
import { screenMass, type Attention } from './shares';
import type { Analysis, Analyze, Box, Grid, Hooks, ImageSource, Size } from './types';

/**
 * Before and after. Images of different sizes are laid over each other at equal width, from the top:
 * that lines up a page at two pixel densities, and a page that has grown longer.
 */

export interface Difference {
  /** Attention gained (up to 1) and lost (down to -1), stretched over the image after. */
  map: Grid;
  /** The part of a screenful's attention that went elsewhere, from 0 to 1. */
  moved: number;
}

export interface RegionChange {
  name: string;
  before: Box & Measure;
  after: Box & Measure;
  /** The share after, less the share before. */
  change: number;
}

/** Changes below this part of the maps' peak do not reach full colour, so that noise stays faint. */
const LEAST_FULL_SCALE = 0.25;

/** Analyses both sides with one model: where that is `auto`, the one chosen for the image after. */
export async function analyzePair(
  analyze: Analyze,
  sources: { before: ImageSource; after: ImageSource },
  options: Partial<Options> = {},
  hooks?: Hooks,
): Promise<{ before: Analysis; after: Analysis }> {
  const after = await analyze(sources.after, options, hooks);
  const same = { ...options, model: after.model };
  const before = await analyze(sources.before, same, hooks);
  // Shares are of a screenful, so if one side is split into screenfuls, the other is split alike.
  const split = [after, before].find(({ screens }) => screens.length > 1);
  const match = (source: ImageSource, side: Analysis) => {
    const screenHeight = split && split !== side && foldLike(split, side);
    return screenHeight ? analyze(source, { ...same, screenHeight }, hooks) : side;
  };
  return { before: await match(sources.before, before), after: await match(sources.after, after) };
}

/** The screen height that splits an image as the reference is split, or nothing if it is split so already. */
export function foldLike(reference: Attention, image: Attention): number | undefined {
  const screenHeight = Math.max(100, Math.round((reference.screens[0].height * image.width) / reference.width));
  return Math.min(screenHeight, image.height) === image.screens[0].height ? undefined : screenHeight;
}

export function difference(before: Attention, after: Attention): Difference {
  const [earlier, later] = [densityOf(before), densityOf(after)];
  const reach = after.height / after.width / (before.height / before.width);
  const change = createGrid(later, (x, y) => {
    const v = ((y + 0.5) / later.height) * reach;
    return later.values[y * later.width + x] - (v > 1 ? 0 : sample(earlier, (x + 0.5) / later.width, v));
  });
  const { min, max } = extent(change);
  const peak = Math.max(extent(earlier).max, extent(later).max);
  const gained = change.values.reduce((total, value) => total + Math.max(value, 0), 0) * cellArea(after);
  return {
    map: scale(change, 1 / (Math.max(max, -min, LEAST_FULL_SCALE * peak) || 1)),
    moved: Math.min(1, gained / (after.height / after.screens[0].height)),
  };
}

/** Regions pair up by name. One that a side lacks is measured at the same place there. */
export function compareRegions(
  before: Attention,
  after: Attention,
  regions: { before: readonly Region[]; after: readonly Region[] },
): RegionChange[] {
  const all = [...regions.after, ...regions.before];
  const names = [...new Set(all.map(({ name }) => name))];
  const measure = (side: Attention, own: readonly Region[], other: Attention) => {
    const boxes = names.map((name) => {
      const named = (region: Region) => region.name === name;
      const region = own.find(named);
      return region ? carryBox(region, side, side) : carryBox(all.find(named)!, other, side);
    });
    return measureRegions(side, boxes);
  };
  const earlier = measure(before, regions.before, after);
  const later = measure(after, regions.after, before);
  return names.map((name, i) => ({
    name,
    before: earlier[i],
    after: later[i],
    change: later[i].share - earlier[i].share,
  }));
}

/** The same place in another image. */
export function carryBox({ x, y, width, height }: Box, from: Size, to: Size): Box {
  const factor = to.width / from.width;
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

/** Share of a screenful for each unit of area, the unit being the image's width squared. */
function densityOf(attention: Attention): Grid {
  const { map, screens, height } = attention;
  const masses = screens.map((_, index) => screenMass(attention, index) * cellArea(attention) || 1);
  return mapGrid(map, (value, index) => {
    const y = ((Math.floor(index / map.width) + 0.5) / map.height) * height;
    return value / masses[Math.min(Math.floor(y / screens[0].height), screens.length - 1)];
  });
}

function cellArea({ width, height, map }: Attention): number {
  return height / width / map.values.length;
}
