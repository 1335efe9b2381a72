import { towards, type Point } from '../logic/geometry';
import type { Shown } from './boxes';
import { markedSpots, PATH_COLOUR, peakOf } from './pins';

/** In CSS pixels: the room that an arrow leaves around a stop, and the length of its head. */
const CLEARANCE = 9;
const HEAD = 9;
/** How far an arrow bows to one side, as a part of its length. Bowing keeps a way there apart from the way back. */
const BOW = 0.12;

/** Arrows from each stop of a screenful to the next. Later ones are fainter, since they are less certain. */
export function Path(shown: Shown) {
  const stops = markedSpots(shown).sort((a, b) => a.screen - b.screen || a.order - b.order);
  const arrows = stops.map((spot, index) => {
    const next = stops.at(index + 1);
    if (next?.screen !== spot.screen) return null;
    const strength = Math.max(0.45, 1.1 - 0.1 * spot.order);
    return <Arrow from={peakOf(spot, shown.factor)} to={peakOf(next, shown.factor)} strength={strength} />;
  });
  return <g class="path">{arrows}</g>;
}

function Arrow({ from, to, strength }: { from: Point; to: Point; strength: number }) {
  const bend = {
    x: (from.x + to.x) / 2 + BOW * (to.y - from.y),
    y: (from.y + to.y) / 2 - BOW * (to.x - from.x),
  };
  const [start, tip] = [towards(from, bend, CLEARANCE), towards(to, bend, CLEARANCE)];
  const base = towards(tip, bend, HEAD);
  const wing = { x: (tip.y - base.y) / 2, y: (base.x - tip.x) / 2 };
  const shaft = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${base.x} ${base.y}`;
  const head = `M${tip.x} ${tip.y}L${base.x + wing.x} ${base.y + wing.y}L${base.x - wing.x} ${base.y - wing.y}Z`;
  return (
    <g opacity={strength} stroke-linecap="round" stroke-linejoin="round">
      <path d={shaft + head} fill="none" stroke="#fff" stroke-width={4.5} />
      <path d={shaft} fill="none" stroke={PATH_COLOUR} stroke-width={2} />
      <path d={head} fill={PATH_COLOUR} stroke={PATH_COLOUR} stroke-width={2} />
    </g>
  );
}
