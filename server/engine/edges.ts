import type { Hotspot } from '../../common/attention/analysis';
import type { Screen } from '../../common/attention/shares';
import { createGrid } from '../../common/geometry/grid';
import type { Grid, Size } from '../../common/geometry/types';
import type { Pixels } from '../images/picture';

/** How far the fade reaches in from each edge, as a share of the long side, and what is left at the edge itself. */
const REACH = 0.04;
const AT_EDGE = 0.5;
/** A hotspot within that reach must have this part of the strongest one's share. */
const LEAST_AT_EDGE = 0.6;
/** Ground is empty if no channel varies by more than this within half that reach. */
const EMPTY = 8;

/**
 * The blur mirrors a map at its edges, so whatever lies near an edge peaks right on it. A trained prior corrects that.
 * For the models that have none, this does.
 */
export function fadeEdges(grid: Grid): Grid {
  const reach = REACH * Math.max(grid.width, grid.height);
  const fade = (place: number, length: number) => {
    const inset = Math.min(1, Math.min(place + 0.5, length - place - 0.5) / Math.min(reach, length / 4));
    return 1 - (1 - AT_EDGE) * (1 - inset) ** 2;
  };
  return createGrid(grid, (x, y) => grid.values[y * grid.width + x] * fade(x, grid.width) * fade(y, grid.height));
}

/** Leaves out the lesser hotspots that come of the image's edges and not of its content. `zoom` leads to `pixels`. */
export function withoutEdgeEffects(
  hotspots: Hotspot[],
  image: Size & { screens: Screen[] },
  pixels: Pixels,
  zoom: { across: number; down: number },
): Hotspot[] {
  const reach = REACH * Math.max(image.width, image.screens[0].height);
  const kept = hotspots.filter(({ x, y, share, screen }) => {
    const strongest = hotspots.find((other) => other.screen === screen)!.share;
    if (share >= LEAST_AT_EDGE * strongest) return true;
    const atEdge = Math.min(x, y, image.width - x, image.height - y) < reach;
    return !atEdge && !isEmpty(pixels, x * zoom.across, y * zoom.down, (reach / 2) * zoom.across);
  });
  return kept.map((hotspot) => ({
    ...hotspot,
    order: kept.filter(({ screen, order }) => screen === hotspot.screen && order <= hotspot.order).length,
  }));
}

function isEmpty({ width, height, data }: Pixels, x: number, y: number, reach: number): boolean {
  const offsetOf = (column: number, row: number) =>
    3 *
    (Math.min(Math.max(Math.round(row), 0), height - 1) * width + Math.min(Math.max(Math.round(column), 0), width - 1));
  const middle = offsetOf(x, y);
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) {
      const at = offsetOf(column, row);
      for (let c = 0; c < 3; c++) if (Math.abs(data[at + c] - data[middle + c]) > EMPTY) return false;
    }
  }
  return true;
}
