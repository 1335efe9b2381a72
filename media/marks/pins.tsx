import type { Spot } from '../../common/attention/spots';
import { describeSpot, letterOf } from '../base/words';
import { scaleBox, towards, type Point } from '../logic/geometry';
import { DOT_RADIUS, endOfLine, PIN_RADIUS, pinsThatFit, placePins } from '../logic/pins';
import { elementChanges } from '../state/findings';
import { mode } from '../state/panes';
import { spotsIn } from '../state/pointer';
import { showsPins } from '../state/preferences';
import { boxesOf, type Shown } from './boxes';
import { INK } from './tag';

/** In CSS pixels of the picture. */
export interface Pin extends Point {
  spot: Spot;
  /** Of its line. */
  end: Point;
}

export const PATH_COLOUR = '#0b62d6';

/** Pins are laid out for this many zoom levels in each doubling, so that they do not jump about while zooming. */
const LEVELS = 4;

/** The spots that a picture of this size has room to mark: the strongest, or on the path the earliest. */
export function markedSpots({ pane, factor }: Shown): Spot[] {
  const { analysis } = pane.side;
  if (!analysis || (pane.id !== 'main' && pane.id !== 'before')) return [];
  const most = pinsThatFit({ width: analysis.width * factor, height: analysis.screens[0].height * factor });
  return spotsIn(pane).filter(({ rank, order }) => (mode.value === 'path' ? order : rank) <= most);
}

export function peakOf({ x, y }: Spot, factor: number): Point {
  return { x: (x + 0.5) * factor, y: (y + 0.5) * factor };
}

export function pinsOf({ pane, factor }: Shown): Pin[] {
  const reduced = pane.side.reduced.value;
  // Where Change marks elements, pins would only be in the way.
  if (!reduced || !showsPins.value || (mode.value === 'change' && elementChanges.value.length)) return [];
  const level = 2 ** (Math.floor(LEVELS * Math.log2(factor)) / LEVELS);
  const spots = markedSpots({ pane, factor });
  const peaks = spots.map((spot) => ({ ...peakOf(spot, level), box: spot.box && scaleBox(spot.box, level) }));
  const picture = scaleBox({ ...pane.side, x: 0, y: 0 }, level);
  const labels = boxesOf({ pane, factor: level }).map(({ label }) => label);
  const shown = ({ x, y }: Point) => ({ x: (x * factor) / level, y: (y * factor) / level });
  return placePins(peaks, picture, reduced.ink, labels).flatMap((place, index) => {
    if (!place) return [];
    // The arrows of the path meet at the peaks.
    const end = mode.value === 'path' ? peaks[index] : endOfLine(place, peaks[index], picture, reduced.ink);
    return { ...shown(place), spot: spots[index], end: shown(end) };
  });
}

export function Pins({ pane, factor }: Shown) {
  const pins = pinsOf({ pane, factor });
  const isPath = mode.value === 'path';
  const fill = isPath ? PATH_COLOUR : INK;
  return (
    <>
      {pins.map((pin) => (
        <Leader from={pin} to={pin.end} colour={fill} />
      ))}
      {pins.map(({ spot, x, y }) => (
        <g
          class="pin"
          role="img"
          aria-label={describeSpot(spot)}
          data-peak={`${spot.x / pane.side.width},${spot.y / pane.side.height}`}
        >
          <circle cx={x} cy={y} r={PIN_RADIUS} fill={fill} stroke="#fff" stroke-width={1.5} />
          <text x={x} y={y + 4} fill="#fff" text-anchor="middle">
            {isPath ? spot.order : letterOf(spot)}
          </text>
        </g>
      ))}
    </>
  );
}

function Leader({ from, to, colour }: { from: Point; to: Point; colour: string }) {
  if (Math.hypot(to.x - from.x, to.y - from.y) <= PIN_RADIUS + 2) return null;
  const start = towards(from, to, PIN_RADIUS);
  const d = `M${start.x} ${start.y}L${to.x} ${to.y}`;
  return (
    <>
      <path d={d} stroke="#fff" stroke-width={2.5} stroke-opacity={0.7} />
      <path d={d} stroke={colour} />
      <circle cx={to.x} cy={to.y} r={DOT_RADIUS} fill={colour} stroke="#fff" />
    </>
  );
}
