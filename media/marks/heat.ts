import { paint, type Look } from '../../common/attention/paint';
import { resize } from '../../common/geometry/grid';
import type { Grid } from '../../common/geometry/types';

/** Colours are blended when a canvas is stretched, so a coarse grid is first refined to about this many cells. */
const CELLS = 120_000;

const refined = new WeakMap<Grid, Grid>();

/** A grid in colour, at its own resolution whatever the image's. */
export function paintHeat(canvas: HTMLCanvasElement, grid: Grid, look: Look): HTMLCanvasElement {
  const factor = Math.max(1, Math.floor(Math.sqrt(CELLS / grid.values.length)));
  if (!refined.has(grid)) refined.set(grid, resize(grid, { width: grid.width * factor, height: grid.height * factor }));
  const fine = refined.get(grid)!;
  Object.assign(canvas, { width: fine.width, height: fine.height });
  canvas.getContext('2d')!.putImageData(new ImageData(paint(fine, look), fine.width), 0, 0);
  return canvas;
}

/** The CSS filter of the picture under a look. Under gains and losses, its own greens would read as gains. */
export function filterOf(look: Look): string {
  return look === 'change' ? 'grayscale(1)' : 'none';
}
