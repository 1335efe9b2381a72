import type { Analysis, Hotspot } from '../../common/attention/analysis';
import { screenMass, type Attention } from '../../common/attention/shares';
import { localMaxima } from '../../common/geometry/peaks';

/** In shares of a screenful's long side: how far apart hotspots lie, and how far around it each owns the attention. */
const SEPARATION = 0.075;
const REACH = 0.045;
/** A peak lower than this part of its screenful's highest is not worth a mark. */
const LEAST_HEIGHT = 0.15;
const MOST_PER_SCREEN = 8;

/** The layers must be on the map's scale. */
export function findHotspots(attention: Attention, layers: Analysis['layers']): Hotspot[] {
  const { map, screens } = attention;
  const cell = { width: attention.width / map.width, height: attention.height / map.height };
  const [separation, reach] = [SEPARATION, REACH].map((share) => share * Math.max(attention.width, screens[0].height));
  const distance = (a: number, b: number) =>
    Math.sqrt(
      (((a % map.width) - (b % map.width)) * cell.width) ** 2 +
        ((Math.floor(a / map.width) - Math.floor(b / map.width)) * cell.height) ** 2,
    );
  const screenOfRow = (row: number) => Math.floor(((row + 0.5) * cell.height) / screens[0].height);

  const chosen: number[][] = screens.map(() => []);
  const around = (screen: number) => chosen.slice(Math.max(0, screen - 1), screen + 2).flat();
  for (const peak of localMaxima(map, 0)) {
    const screen = screenOfRow(Math.floor(peak / map.width));
    const own = chosen[screen];
    if (own.length === MOST_PER_SCREEN || map.values[peak] < LEAST_HEIGHT * map.values[own[0] ?? peak]) continue;
    if (around(screen).every((other) => distance(peak, other) >= separation)) own.push(peak);
  }

  /** The cells of its screenful within reach of a peak, and nearer to it than to any other. */
  function territory(peak: number, screen: number): number[] {
    const rivals = chosen[screen].filter((other) => other !== peak && distance(peak, other) < 2 * reach);
    const [x, y] = [peak % map.width, Math.floor(peak / map.width)];
    const [columns, rows] = [Math.floor(reach / cell.width), Math.floor(reach / cell.height)];
    const cells: number[] = [];
    for (let row = Math.max(0, y - rows); row <= Math.min(map.height - 1, y + rows); row++) {
      if (screenOfRow(row) !== screen) continue;
      for (let column = Math.max(0, x - columns); column <= Math.min(map.width - 1, x + columns); column++) {
        const at = row * map.width + column;
        const own = distance(at, peak);
        if (own <= reach && rivals.every((rival) => own < distance(at, rival))) cells.push(at);
      }
    }
    return cells;
  }

  return chosen.flatMap((peaks, screen) => {
    const total = screenMass(attention, screen);
    const hotspots = peaks.map((peak) => {
      const cells = territory(peak, screen);
      const massOf = (values?: Float32Array) => (values ? cells.reduce((mass, at) => mass + values[at], 0) : 0);
      const mass = massOf(map.values);
      const [meaning, contrast, content] = [layers.sas, layers.cas, layers.content].map((layer) =>
        massOf(layer?.values),
      );
      const [column, row] = [peak % map.width, Math.floor(peak / map.width)];
      const across = column > 0 && column < map.width - 1 ? vertex(map.values, peak, 1) : 0;
      const down = row > 0 && row < map.height - 1 ? vertex(map.values, peak, map.width) : 0;
      const { y: top, height } = screens[screen];
      return {
        x: Math.floor((column + 0.5 + across) * cell.width),
        y: Math.min(Math.max(Math.floor((row + 0.5 + down) * cell.height), top), top + height - 1),
        share: mass / total,
        screen,
        cause: layers.content
          ? { position: 1 - content / mass, content: content / mass }
          : { meaning: meaning / (meaning + contrast), contrast: contrast / (meaning + contrast) },
      };
    });
    return hotspots.sort((a, b) => b.share - a.share);
  });
}

/** Where, within half a cell of a peak, the parabola through it and its two neighbours turns. */
function vertex(values: Float32Array, peak: number, step: number): number {
  const [before, after] = [values[peak - step], values[peak + step]];
  return (after - before) / (2 * (2 * values[peak] - before - after)) || 0;
}
