import { median } from 'd3-array';
import type { Box, Size } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import { boxAround, brightCells, cellsIn, FRAME, groundOf } from './bright-cells';
import type { OklabCells } from './oklab';
import { ramp } from './ramp';

/** The lightness of white under a veil of 50% black. A dark theme's text is above it, even at working size. */
const DIM = 0.62;
/** A ground that is lighter than this is not veiled. */
const LIGHTEST_GROUND = 0.72;
/** Distances in OKLab: within a cell of one colour, and between two cells of the same colour. */
const FLAT = 0.004;
const SAME = 0.012;

/**
 * Finds a dark or coloured dialog over a veil: its box in cells, and a certainty up to 1. Only its text is bright, so it
 * takes more to tell it from a card: it is centred, has a colour of its own, and there is a dimmed page around it.
 */
export function darkDialog(pixels: Pixels, { lightness, a, b }: OklabCells) {
  const { width, height, values } = lightness.mean;
  const ground = groundOf(values);
  if (ground > LIGHTEST_GROUND) return undefined;
  const bright = brightCells(pixels, ground, DIM).values;
  const text = boxAround(
    [...values.keys()].filter((cell) => bright[cell]),
    width,
  );

  const isFlat = (cell: number) => lightness.variance.values[cell] < FLAT ** 2;
  const flat = cellsIn(text, width).filter(isFlat);
  if (!flat.length) return undefined;
  const axes = [lightness, a, b].map(({ mean }) => mean.values);
  const fill = axes.map((axis) => median(flat, (cell) => axis[cell])!);
  const isFilled = (cell: number) => axes.every((axis, i) => Math.abs(axis[cell] - fill[i]) < SAME);
  const partFilled = (cells: number[]) => cells.filter(isFilled).length / cells.length;

  const panel = grown(text, { width, height }, (strip) => partFilled(cellsIn(strip, width)) >= 0.5);
  const margins = [panel.x, width - panel.x - panel.width, panel.y, height - panel.y - panel.height];
  if (Math.min(...margins.slice(0, 2)) <= FRAME || Math.max(...margins.slice(2)) <= FRAME) return undefined;
  const inside = new Set(cellsIn(panel, width));
  const outside = [...values.keys()].filter((cell) => !inside.has(cell));
  const certainty = Math.min(
    ramp(Math.abs(margins[0] - margins[1]), 6, 4),
    ramp(inside.size / values.length, 0.02, 0.03),
    ramp(inside.size / values.length, 0.75, 0.65),
    ramp(partFilled([...inside]), 0.3, 0.4),
    ramp(partFilled(outside), 0.15, 0.08),
    ramp(outside.filter((cell) => !isFlat(cell)).length / outside.length, 0.06, 0.12),
  );
  return certainty ? { panel, certainty } : undefined;
}

/** Adds rows and columns to each side of a box, for as long as they fit. */
function grown(box: Box, size: Size, fits: (strip: Box) => boolean): Box {
  let { x, y, width, height } = box;
  while (y > 0 && fits({ x, y: y - 1, width, height: 1 })) [y, height] = [y - 1, height + 1];
  while (y + height < size.height && fits({ x, y: y + height, width, height: 1 })) height++;
  while (x > 0 && fits({ x: x - 1, y, width: 1, height })) [x, width] = [x - 1, width + 1];
  while (x + width < size.width && fits({ x: x + width, y, width: 1, height })) width++;
  return { x, y, width, height };
}
