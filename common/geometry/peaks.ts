import type { Grid } from './types';

/** The indices of the local maxima above a floor, highest first. A plateau counts once, at its middle. */
export function localMaxima({ width, height, values }: Grid, floor: number): number[] {
  const peaks: number[] = [];
  const seen = new Uint8Array(values.length);
  for (let start = 0; start < values.length; start++) {
    const level = values[start];
    if (seen[start] || !(level > floor)) continue;
    // Most cells lie on a slope, which the next cell shows at once.
    if ((start + 1) % width && values[start + 1] > level) continue;
    if (start % width && values[start - 1] > level) continue;

    const plateau = [start];
    seen[start] = 1;
    let isPeak = true;
    for (const cell of plateau) {
      const x = cell % width;
      const y = (cell - x) / width;
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
          const neighbour = row * width + column;
          if (values[neighbour] > level) isPeak = false;
          else if (values[neighbour] === level && !seen[neighbour]) {
            seen[neighbour] = 1;
            plateau.push(neighbour);
          }
        }
      }
    }
    if (isPeak && plateau.length < values.length) peaks.push(middleOf(plateau, width));
  }
  return peaks.sort((a, b) => values[b] - values[a]);
}

function middleOf(cells: number[], width: number): number {
  const x = cells.reduce((total, cell) => total + (cell % width), 0) / cells.length;
  const y = cells.reduce((total, cell) => total + Math.floor(cell / width), 0) / cells.length;
  const distance = (cell: number) => Math.hypot((cell % width) - x, Math.floor(cell / width) - y);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}
