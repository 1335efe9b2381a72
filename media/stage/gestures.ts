import type { Box } from '../../common/geometry/types';
import type { Point } from '../logic/geometry';

export type Aimed<E> = E & { currentTarget: HTMLElement };

interface Drag {
  /** Gets the way from the start of the press, in CSS pixels. */
  onMove: (way: Point) => void;
  onDrop?: () => void;
  /** Escape was pressed, or the browser took the pointer away. */
  onCancel?: () => void;
  /** The press ended where it began. */
  onClick?: () => void;
}

/** A press that moves less than this, in CSS pixels, is a click. */
const LEAST_DRAG = 3;

/** Follows a press of the pointer to its end. */
export function drag(start: Aimed<PointerEvent>, { onMove, onDrop, onCancel, onClick }: Drag): void {
  const { currentTarget: target, pointerId, clientX, clientY } = start;
  const finished = new AbortController();
  const options = { signal: finished.signal, capture: true };
  let moved = false;
  const move = (event: PointerEvent) => {
    const way = { x: event.clientX - clientX, y: event.clientY - clientY };
    moved ||= Math.hypot(way.x, way.y) >= LEAST_DRAG;
    if (moved) onMove(way);
  };
  const end = (action?: () => void) => {
    finished.abort();
    action?.();
  };
  start.stopPropagation();
  target.setPointerCapture(pointerId);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', () => end(moved ? onDrop : onClick), options);
  addEventListener('pointercancel', () => end(onCancel), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(onCancel), options);
}

/** In CSS pixels from the corner of the element that listens. */
export function positionOf(event: Aimed<MouseEvent>): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** A style that puts something at a box of CSS pixels. */
export function placed({ x, y, width, height }: Box) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
