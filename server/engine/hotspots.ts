import type { Hotspot } from '../../common/attention/analysis';
import { screenAt, screenMass, type Attention } from '../../common/attention/shares';
import { localMaxima } from '../../common/geometry/peaks';
import type { Grid } from '../../common/geometry/types';
import { causeOf } from './causes';
import type { Prediction } from './parts/model';

/** In shares of a screenful's long side: how far apart hotspots lie, and how far around it each owns the attention. */
const SEPARATION = 0.075;
const REACH = 0.045;
/** How far around a hotspot the first glance is compared with the whole view. */
const GLANCE_REACH = 0.06;
/** A peak lower than this part of its screenful's highest is not worth a mark. */
const LEAST_HEIGHT = 0.15;
const MOST_PER_SCREEN = 8;

/** The layers must be on the map's scale. */
export function findHotspots(attention: Attention, layers: Prediction['layers']): Hotspot[] {
  const { map, screens } = attention;
  const cell = { width: attention.width / map.width, height: attention.height / map.height };
  const longSide = Math.max(attention.width, screens[0].height);
  const distance = (a: number, b: number) =>
    Math.sqrt(
      (((a % map.width) - (b % map.width)) * cell.width) ** 2 +
        ((Math.floor(a / map.width) - Math.floor(b / map.width)) * cell.height) ** 2,
    );
  const screenOfRow = (row: number) => screenAt(attention, (row + 0.5) * cell.height);

  const chosen: number[][] = screens.map(() => []);
  const around = (screen: number) => chosen.slice(Math.max(0, screen - 1), screen + 2).flat();
  for (const peak of localMaxima(map, 0)) {
    const screen = screenOfRow(Math.floor(peak / map.width));
    const own = chosen[screen];
    if (own.length === MOST_PER_SCREEN || map.values[peak] < LEAST_HEIGHT * map.values[own[0] ?? peak]) continue;
    if (around(screen).every((other) => distance(peak, other) >= SEPARATION * longSide)) own.push(peak);
  }

  /** The cells of a peak's screenful within this many pixels of it. */
  function cellsNear(peak: number, screen: number, reach: number): number[] {
    const [x, y] = [peak % map.width, Math.floor(peak / map.width)];
    const [columns, rows] = [Math.floor(reach / cell.width), Math.floor(reach / cell.height)];
    const cells: number[] = [];
    for (let row = Math.max(0, y - rows); row <= Math.min(map.height - 1, y + rows); row++) {
      if (screenOfRow(row) !== screen) continue;
      for (let column = Math.max(0, x - columns); column <= Math.min(map.width - 1, x + columns); column++) {
        if (distance(row * map.width + column, peak) <= reach) cells.push(row * map.width + column);
      }
    }
    return cells;
  }

  /** The cells within reach of a peak, and nearer to it than to any other. */
  function territory(peak: number, screen: number): number[] {
    const reach = REACH * longSide;
    const rivals = chosen[screen].filter((other) => other !== peak && distance(peak, other) < 2 * reach);
    return cellsNear(peak, screen, reach).filter((at) =>
      rivals.every((rival) => distance(at, peak) < distance(at, rival)),
    );
  }

  /** What gets more of the first glance than of the whole view is reached early. Without a glance, strength decides. */
  function earliness(peak: number, screen: number): number {
    const cells = cellsNear(peak, screen, GLANCE_REACH * longSide);
    const { glance, whole } = layers;
    return glance && whole ? massOf(glance, cells) / massOf(whole, cells) : massOf(map, cells);
  }

  return chosen.flatMap((peaks, screen) => {
    const total = screenMass(attention, screen);
    const path = peaks.map((peak) => ({ peak, early: earliness(peak, screen) })).sort((a, b) => b.early - a.early);
    const hotspots = path.map(({ peak }, step) => {
      const cells = territory(peak, screen);
      const [column, row] = [peak % map.width, Math.floor(peak / map.width)];
      const across = column > 0 && column < map.width - 1 ? vertex(map.values, peak, 1) : 0;
      const down = row > 0 && row < map.height - 1 ? vertex(map.values, peak, map.width) : 0;
      const { y: top, height } = screens[screen];
      return {
        x: Math.floor((column + 0.5 + across) * cell.width),
        y: Math.min(Math.max(Math.floor((row + 0.5 + down) * cell.height), top), top + height - 1),
        share: massOf(map, cells) / total,
        screen,
        order: step + 1,
        cause: causeOf({ map, layers }, cells),
      };
    });
    return hotspots.sort((a, b) => b.share - a.share);
  });
}

function massOf({ values }: Grid, cells: number[]): number {
  return cells.reduce((mass, at) => mass + values[at], 0);
}

/** Where, within half a cell of a peak, the parabola through it and its two neighbours turns. */
function vertex(values: Float32Array, peak: number, step: number): number {
  const [before, after] = [values[peak - step], values[peak + step]];
  return (after - before) / (2 * (2 * values[peak] - before - after)) || 0;
}
