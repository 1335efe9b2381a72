import { createGrid } from '../../common/geometry/grid';
import type { Grid } from '../../common/geometry/types';
import type { Pixels } from '../images/picture';

export function mirrorPixels({ width, height, data }: Pixels): Pixels {
  const mirrored = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0, from = 3 * y * width, to = from + 3 * (width - 1); x < width; x++, from += 3, to -= 3) {
      for (let c = 0; c < 3; c++) mirrored[to + c] = data[from + c];
    }
  }
  return { width, height, data: mirrored };
}

export function mirrorGrid(grid: Grid): Grid {
  return createGrid(grid, (x, y) => grid.values[(y + 1) * grid.width - 1 - x]);
}
