import { useLayoutEffect, useRef } from 'preact/hooks';
import { paint, type Look } from '../../common/attention/paint';
import { resize } from '../../common/geometry/grid';
import type { Grid } from '../../common/geometry/types';
import { opacity } from '../state/preferences';

/** Colours are blended when the canvas is stretched, so a coarse grid is first refined to about this many cells. */
const CELLS = 120_000;

const refined = new WeakMap<Grid, Grid>();

function refine(grid: Grid): Grid {
  const factor = Math.max(1, Math.floor(Math.sqrt(CELLS / grid.values.length)));
  if (!refined.has(grid)) refined.set(grid, resize(grid, { width: grid.width * factor, height: grid.height * factor }));
  return refined.get(grid)!;
}

/** A grid in colour, at its own resolution whatever the image's. */
export function Heat({ grid, look }: { grid: Grid; look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const fine = refine(grid);
  useLayoutEffect(() => {
    canvas.current!.getContext('2d')!.putImageData(new ImageData(paint(fine, look), fine.width), 0, 0);
  }, [fine, look]);
  const isTint = look === 'overlay' || look === 'difference';
  return (
    <canvas
      ref={canvas}
      width={fine.width}
      height={fine.height}
      aria-hidden="true"
      style={{ opacity: isTint ? opacity.value : 1 }}
    />
  );
}
