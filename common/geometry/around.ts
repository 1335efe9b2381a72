import type { Box } from './types';

/** The box around boxes. It leaves out those of a pixel or less, which is how text for screen readers is hidden. */
export function around(boxes: readonly Box[]): Box | undefined {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    if (box.width <= 1 || box.height <= 1) continue;
    [x, y] = [Math.min(x, box.x), Math.min(y, box.y)];
    [right, bottom] = [Math.max(right, box.x + box.width), Math.max(bottom, box.y + box.height)];
  }
  return right > x ? { x, y, width: right - x, height: bottom - y } : undefined;
}
