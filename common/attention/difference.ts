import { carryBox } from '../geometry/boxes';
import { add, createGrid, extent, mapGrid, sample, scale, sum } from '../geometry/grid';
import type { Box, Grid } from '../geometry/types';
import { differsClearly, isClearChange } from './noise';
import { measureRegions, type Measure, type Region } from './regions';
import { screenAt, screenMass, type Attention } from './shares';

/**
 * Before and after. Images of different sizes are laid over each other at equal width, from the top:
 * that lines up a page at two pixel densities, and a page that has grown longer.
 */

export interface Difference {
  /** Attention gained (up to 1) and lost (down to -1), stretched over the image after. */
  map: Grid;
  /** The part of a screenful's attention that went elsewhere, from 0 to 1. */
  moved: number;
  /** Whether some place gained or lost more than noise explains. `moved` cannot tell: a shift moves a little everywhere. */
  clear: boolean;
}

export interface RegionChange {
  name: string;
  before: Box & Measure;
  after: Box & Measure;
  /** The share after, less the share before. */
  change: number;
  /** Whether the change is greater than the noise. */
  clear: boolean;
}

/** Changes below this part of the maps' peak do not reach full colour, so that noise stays faint. */
const LEAST_FULL_SCALE = 0.25;
/** Pages count as equally long if they differ by less than this part of a screenful. */
const SAME_LENGTH = 0.05;

/** Only the rows that both images have are compared, so a page that has merely grown shows no change. */
export function difference(before: Attention, after: Attention): Difference {
  const [earlier, later] = [densityOf(before), densityOf(after)];
  const reach = after.height / after.width / (before.height / before.width);
  const rows = commonRows(before, after);
  const aligned = createGrid(later, (x, y) => {
    const v = (y + 0.5) / later.height;
    const isCommon = v * after.height <= rows;
    return isCommon ? sample(earlier, (x + 0.5) / later.width, v * reach) : later.values[y * later.width + x];
  });
  const change = add(later, aligned, -1);
  const { min, max } = extent(change);
  const peak = Math.max(extent(earlier).max, extent(later).max);
  const total = sum(mapGrid(change, Math.abs)) * cellArea(after);
  return {
    map: scale(change, 1 / (Math.max(max, -min, LEAST_FULL_SCALE * peak) || 1)),
    // What one place gains, another loses.
    moved: Math.min(1, total / 2 / Math.max(1, rows / after.screens[0].height)),
    clear: differsClearly(scale(aligned, cellArea(after)), scale(later, cellArea(after))),
  };
}

/** In pixels of the image after. Where the lengths differ, a partial last screenful has no like to be compared with. */
function commonRows(before: Attention, after: Attention): number {
  const earlier = (before.height * after.width) / before.width;
  if (Math.abs(earlier - after.height) <= SAME_LENGTH * after.screens[0].height) return after.height;
  const [shorter, screenful] = [Math.min(earlier, after.height), after.screens[0].height];
  return Math.min(shorter, Math.max(1, Math.floor(shorter / screenful + SAME_LENGTH)) * screenful);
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
    clear: isClearChange(earlier[i].share, later[i].share),
  }));
}

/** Share of a screenful for each unit of area, the unit being the image's width squared. */
function densityOf(attention: Attention): Grid {
  const { map, screens, height } = attention;
  const masses = screens.map((_, index) => screenMass(attention, index) * cellArea(attention) || 1);
  return mapGrid(map, (value, index) => {
    const y = ((Math.floor(index / map.width) + 0.5) / map.height) * height;
    return value / masses[screenAt(attention, y)];
  });
}

function cellArea({ width, height, map }: Attention): number {
  return height / width / map.values.length;
}
