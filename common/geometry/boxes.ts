import type { Box, Size } from './types';

export function intersect(a: Box, b: Box): Box | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The same place in another image. */
export function carryBox({ x, y, width, height }: Box, from: Size, to: Size): Box {
  const factor = to.width / from.width;
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}
