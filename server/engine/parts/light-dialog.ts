import { sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import { boxAround, brightCells, cellsIn, FRAME, groundOf } from './bright-cells';
import type { OklabCells } from './oklab';
import { ramp } from './ramp';

/** Lightnesses. A panel is at least `LIT`. White under a veil of 45% black, and any denser one, is below `DIM`. */
const LIT = 0.9;
const DIM = 0.68;
/** The ground of a dark theme is below this. Veiled white is above it, up to a veil of 80% black. */
const DARK_GROUND = 0.31;

/** Finds a white or nearly white dialog, drawer or sheet over a veil: its box in cells, and a certainty up to 1. */
export function lightDialog(pixels: Pixels, { lightness, a, b }: OklabCells) {
  const { width, height, values } = lightness.mean;
  const unlit = [...values.keys()].filter((cell) => values[cell] < LIT);
  if (unlit.length < 0.3 * values.length || unlit.length > 0.99 * values.length) return undefined;
  const ground = groundOf(Float32Array.from(unlit, (cell) => values[cell]));
  const chroma = unlit.reduce((total, cell) => total + Math.hypot(a.mean.values[cell], b.mean.values[cell]), 0);

  const bright = brightCells(pixels, ground, DIM);
  const panel = boxAround(largestPatch(bright), width);
  const inside = cellsIn(panel, width);
  const lit = inside.filter((cell) => values[cell] >= LIT).length;
  const strays = sum(bright) - inside.filter((cell) => bright.values[cell]).length;

  const [across, down] = [panel.width >= width - 2 * FRAME, panel.height >= height - 2 * FRAME];
  const isHeader = across && panel.y <= FRAME;
  // A drawer or a sheet reaches from edge to edge, and so does half of a split page.
  const largest = across || down ? 0.45 : 0.75;
  // Over a light page, a toast or the pointer may lie above the veil.
  const mostStrays = ground > DARK_GROUND ? 0.008 : 0.001;
  const certainty = Math.min(
    ramp(lit / (inside.length || 1), 0.3, 0.45),
    ramp(inside.length / values.length, 0.01, 0.02),
    ramp(inside.length / values.length, largest, largest - 0.1),
    ramp(strays / values.length, mostStrays, mostStrays / 2),
    ramp(chroma / unlit.length, 0.1, 0.08),
    ramp(ground, LIT - 0.02, 0.72),
  );
  return certainty && !isHeader ? { panel, certainty } : undefined;
}

/** The largest group of marked cells that touch or nearly touch. No marked cell may lie in the frame. */
function largestPatch({ width, values }: Grid): number[] {
  const left = values.slice();
  const steps = [-2, -1, 1, 2].flatMap((step) => [step, step * width]);
  let largest: number[] = [];
  for (let start = left.indexOf(1); start >= 0; start = left.indexOf(1, start + 1)) {
    const patch = [start];
    left[start] = 0;
    for (const cell of patch) {
      for (const step of steps) {
        if (left[cell + step]) patch.push(cell + step);
        left[cell + step] = 0;
      }
    }
    if (patch.length > largest.length) largest = patch;
  }
  return largest;
}
