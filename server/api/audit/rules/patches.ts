import { contains } from '../../../../common/geometry/boxes';
import type { Box } from '../../../../common/geometry/types';
import type { Screenshot } from './paint';

/** Finds patches of loud colour in the pixels, whether a picture, a background, a canvas or `::after` drew them. */

/** The side of a cell, in pixels of the screenshot. */
const CELL = 6;
/** A colour is loud if its strongest and weakest channels differ by this much, of 255. */
const LOUD = 130;
/** Neighbouring cells are of one ground if their channels differ by less than this in sum. */
const ALIKE = 40;

interface Cell {
  column: number;
  row: number;
  colour: number[];
}

export interface Patch {
  box: Box;
  /** The part of the box that is loud. */
  filled: number;
}

/** `ignored` are boxes whose colour has a purpose. `isGround` tells a field of one colour that things stand on. */
export function findPatches(screenshot: Screenshot, ignored: Box[], isGround: (box: Box) => boolean): Patch[] {
  const side = CELL / screenshot.scale;
  const boxOf = (cells: Cell[]): Box => {
    const span = (of: (cell: Cell) => number) => {
      const first = cells.reduce((least, cell) => Math.min(least, of(cell)), Infinity);
      return [first * side, (cells.reduce((most, cell) => Math.max(most, of(cell)), 0) + 1 - first) * side];
    };
    const [[x, width], [y, height]] = [span(({ column }) => column), span(({ row }) => row)];
    return { x, y, width, height };
  };
  const areAlike = (a: Cell, b: Cell) => a.colour.reduce((sum, own, i) => sum + Math.abs(own - b.colour[i]), 0) < ALIKE;
  const figures = connect(loudCells(screenshot), 1, areAlike)
    .filter((cells) => !isGround(boxOf(cells)))
    .flat()
    .filter(({ column, row }) => !ignored.some((box) => contains(box, (column + 0.5) * side, (row + 0.5) * side)));
  // Stripes and lettering break a patch up, so a gap of one cell is bridged.
  return connect(figures, 2, () => true).map((cells) => {
    const box = boxOf(cells);
    return { box, filled: (cells.length * side ** 2) / (box.width * box.height) };
  });
}

/** The cells in which three of four samples are loud, which the strokes of coloured text are too thin for. */
function loudCells({ data, width, height }: Screenshot): Cell[] {
  const samples = [1 + width, CELL - 2 + width, 1 + (CELL - 2) * width, (CELL - 2) * (width + 1)];
  const isLoud = (at: number) =>
    Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]) >= LOUD;
  const cells: Cell[] = [];
  for (let row = 0; (row + 1) * CELL <= height; row++) {
    for (let column = 0; (column + 1) * CELL <= width; column++) {
      const loud = samples.map((sample) => 3 * (CELL * (row * width + column) + sample)).filter(isLoud);
      if (loud.length >= 3) cells.push({ column, row, colour: [...data.subarray(loud[0], loud[0] + 3)] });
    }
  }
  return cells;
}

/** Groups the cells that lie within `reach` of each other and that `joins` accepts. */
function connect(cells: Cell[], reach: number, joins: (a: Cell, b: Cell) => boolean): Cell[][] {
  const keyOf = (column: number, row: number) => row * 2 ** 16 + column;
  const free = new Map(cells.map((cell) => [keyOf(cell.column, cell.row), cell]));
  const groups: Cell[][] = [];
  for (const [key, first] of free) {
    free.delete(key);
    const group = [first];
    for (const cell of group) {
      for (let row = cell.row - reach; row <= cell.row + reach; row++) {
        for (let column = cell.column - reach; column <= cell.column + reach; column++) {
          const next = free.get(keyOf(column, row));
          if (next && joins(cell, next) && free.delete(keyOf(column, row))) group.push(next);
        }
      }
    }
    groups.push(group);
  }
  return groups;
}
