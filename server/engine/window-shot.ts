import { createGrid, sample, scaleToPeak } from '../../common/geometry/grid';
import type { Box, Grid, Size } from '../../common/geometry/types';
import type { Untimed } from './analysis';

/** Places the analysis of a window in the larger image that holds it with its shadow. The shadow gets no attention. */
export function aroundWindow(analysis: Untimed, window: Box, image: Size): Untimed {
  const cell = window.width / analysis.map.width;
  const size = { width: Math.round(image.width / cell), height: Math.round(image.height / cell) };
  /** A cell's middle in shares of the window, and how much of the cell lies in it. */
  const locate = (index: number, cells: number, length: number, start: number, extent: number) => {
    const [from, to] = [index, index + 1].map((edge) => ((edge * length) / cells - start) / extent);
    return { at: (from + to) / 2, inside: Math.max(0, Math.min(to, 1) - Math.max(from, 0)) / (to - from) };
  };
  const place = (grid: Grid) =>
    createGrid(size, (x, y) => {
      const across = locate(x, size.width, image.width, window.x, window.width);
      const down = locate(y, size.height, image.height, window.y, window.height);
      return across.inside * down.inside * sample(grid, across.at, down.at);
    });
  return {
    ...analysis,
    width: image.width,
    height: image.height,
    screens: [{ y: 0, height: image.height }],
    options: { ...analysis.options, screenHeight: image.height },
    map: scaleToPeak(place(analysis.map)),
    layers: Object.fromEntries(Object.entries(analysis.layers).map(([name, grid]) => [name, place(grid)])),
    hotspots: analysis.hotspots.map((hotspot) => ({ ...hotspot, x: hotspot.x + window.x, y: hotspot.y + window.y })),
  };
}
