import type { Box, Size } from '../../common/geometry/types';
import { clamp, type Point } from '../state/camera';

export type Aimed<E> = E & { currentTarget: HTMLElement };

/** A press that moves less than this, in CSS pixels, is a click. */
const LEAST_DRAG = 3;

/** Follows a press of the pointer to its end. `onMove` gets the way from its start, in CSS pixels. */
export function drag(start: Aimed<PointerEvent>, onMove: (way: Point) => void, onEnd?: () => void): void {
  const { currentTarget: target, pointerId, clientX, clientY } = start;
  const finished = new AbortController();
  const { signal } = finished;
  let moved = false;
  const move = (event: PointerEvent) => {
    const way = { x: event.clientX - clientX, y: event.clientY - clientY };
    moved ||= Math.hypot(way.x, way.y) >= LEAST_DRAG;
    if (moved) onMove(way);
  };
  const end = () => {
    finished.abort();
    if (moved) onEnd?.();
  };
  start.stopPropagation();
  target.setPointerCapture(pointerId);
  target.addEventListener('pointermove', move, { signal });
  target.addEventListener('lostpointercapture', end, { signal });
}

/** In CSS pixels from the corner of the element that listens. */
export function positionOf(event: Aimed<MouseEvent>): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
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

/** A style that puts something on a picture at any zoom. */
export function placed({ x, y, width, height }: Point & Partial<Size>, image: Size) {
  const part = (length: number | undefined, whole: number) => length && `${(100 * length) / whole}%`;
  return {
    left: part(x, image.width),
    top: part(y, image.height),
    width: part(width, image.width),
    height: part(height, image.height),
  };
}
