import type { Box, Size } from '../../common/geometry/types';

export interface Point {
  x: number;
  y: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function scaleBox({ x, y, width, height }: Box, factor: number): Box {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

export function squareAround({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** The point of a box that is nearest to another point. */
export function nearestIn({ x, y, width, height }: Box, to: Point): Point {
  return { x: clamp(to.x, x, x + width), y: clamp(to.y, y, y + height) };
}

/** The point at a distance from `from`, on the line to `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  const part = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}

/** The box between two corners, cut to the image. */
export function boxBetween(a: Point, b: Point, image: Size): Box {
  const span = (axis: keyof Point, length: number) => {
    const start = clamp(Math.min(a[axis], b[axis]), 0, length - 1);
    return [start, clamp(Math.max(a[axis], b[axis]), start + 1, length) - start];
  };
  const [[x, width], [y, height]] = [span('x', image.width), span('y', image.height)];
  return { x, y, width, height };
}

/** The box after some of its edges, such as `se`, have moved. With no edges it moves whole, and stays inside the image. */
export function adjust({ x, y, width, height }: Box, edges: string, way: Point, image: Size): Box {
  if (!edges) {
    return {
      x: clamp(x + way.x, 0, image.width - width),
      y: clamp(y + way.y, 0, image.height - height),
      width,
      height,
    };
  }
  const by = (edge: string, axis: keyof Point) => (edges.includes(edge) ? way[axis] : 0);
  const start = { x: x + by('w', 'x'), y: y + by('n', 'y') };
  return boxBetween(start, { x: x + width + by('e', 'x'), y: y + height + by('s', 'y') }, image);
}

/** A box of this size around a point, moved and reduced as needed to lie inside the image. It keeps its shape. */
export function cropAround({ x, y }: Point, size: Size, image: Size): Box {
  const factor = Math.min(1, image.width / size.width, image.height / size.height);
  const [width, height] = [size.width * factor, size.height * factor];
  return adjust({ x: 0, y: 0, width, height }, '', { x: x - width / 2, y: y - height / 2 }, image);
}
