import { blur, createGrid } from '../../../common/geometry/grid';
import type { Box, Grid } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import { CELL, lightnessOfGrey, type OklabCells } from './oklab';

/**
 * Finds a light dialog over a veil. A veil leaves nothing brighter than veiled white, so all that is brighter lies in
 * one solid panel. A dark theme is as dark, but its text is bright all over the screen.
 */

/** Lightnesses. A panel is at least `LIT`. White under a veil of 45% black, and any denser one, is below `DIM`. */
const LIT = 0.9;
const DIM = 0.68;
/** The ground of a dark theme is below this. Veiled white is above it, up to a veil of 80% black. */
const DARK_GROUND = 0.31;
/** Reducing an image overshoots at edges by up to this much lightness. */
const RINGING = 0.06;
/** A scroll bar or a window's border lies in so many outermost cells, above any veil. */
const FRAME = 2;

/** How far each cell is veiled, from 0 to 1. Undefined on a screenful with no dialog. */
export function veilOver(pixels: Pixels, { lightness, a, b }: OklabCells): Grid | undefined {
  const { width, height, values } = lightness.mean;
  const unlit = [...values.keys()].filter((cell) => values[cell] < LIT);
  if (unlit.length < 0.3 * values.length || unlit.length > 0.99 * values.length) return undefined;
  const ground = Float32Array.from(unlit, (cell) => values[cell]).sort()[Math.floor(0.85 * unlit.length)];
  const chroma = unlit.reduce((total, cell) => total + Math.hypot(a.mean.values[cell], b.mean.values[cell]), 0);

  const bright = brightCells(pixels, Math.max(DIM, ground + RINGING));
  const panel = largestPatch(bright);
  const isInside = (x: number, y: number) =>
    x >= panel.x && x < panel.x + panel.width && y >= panel.y && y < panel.y + panel.height;
  let [lit, strays] = [0, 0];
  values.forEach((value, cell) => {
    if (isInside(cell % width, Math.floor(cell / width))) lit += Number(value >= LIT);
    else strays += bright.values[cell];
  });

  const area = panel.width * panel.height;
  const [across, down] = [panel.width >= width - 2 * FRAME, panel.height >= height - 2 * FRAME];
  const isHeader = across && panel.y <= FRAME;
  // A drawer or a sheet reaches from edge to edge, and so does half of a split page.
  const largest = across || down ? 0.45 : 0.75;
  // Over a light page, a toast or the pointer may lie above the veil.
  const mostStrays = ground > DARK_GROUND ? 0.008 : 0.001;
  const certainty = Math.min(
    ramp(lit / (area || 1), 0.3, 0.45),
    ramp(area / values.length, 0.01, 0.02),
    ramp(area / values.length, largest, largest - 0.1),
    ramp(strays / values.length, mostStrays, mostStrays / 2),
    ramp(chroma / unlit.length, 0.08, 0.06),
    ramp(ground, LIT - 0.02, 0.72),
  );
  if (isHeader || !certainty) return undefined;
  return blur(
    createGrid(bright, (x, y) => (isInside(x, y) ? 0 : certainty)),
    1,
  );
}

/** From 0 at `from` to 1 at `to`. A sharp limit would let a tiny change turn the whole map over. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(Math.max((value - from) / (to - from), 0), 1);
}

/** 1 for each cell inside the frame that has a pixel above this lightness. */
function brightCells({ width, height, data }: Pixels, lightness: number): Grid {
  const cells = createGrid({ width: width / CELL, height: height / CELL });
  let grey = 255;
  while (lightnessOfGrey(grey) > lightness) grey--;
  const margin = FRAME * CELL;
  for (let y = margin; y < height - margin; y++) {
    for (let x = margin, at = 3 * (y * width + x); x < width - margin; x++, at += 3) {
      if (data[at] + 2 * data[at + 1] + data[at + 2] <= 4 * grey) continue;
      cells.values[Math.floor(y / CELL) * cells.width + Math.floor(x / CELL)] = 1;
    }
  }
  return cells;
}

/** The box around the largest group of marked cells that touch or nearly touch. No marked cell may lie in the frame. */
function largestPatch({ width, values }: Grid): Box {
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
  if (!largest.length) return { x: 0, y: 0, width: 0, height: 0 };
  const [columns, rows] = [largest.map((cell) => cell % width), largest.map((cell) => Math.floor(cell / width))];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) + 1 - x, height: Math.max(...rows) + 1 - y };
}
