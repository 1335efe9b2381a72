import { computed, signal } from '@preact/signals';
import type { Box, Size } from '../../common/geometry/types';
import { persisted } from '../base/host';
import { clamp, middleOf, type Point } from '../logic/geometry';
import { everyPane, panes } from './panes';
import { after } from './received';

/** One zoom and position for all panes, in pixels of the image after. An image before is drawn at the same width. */

export const MARGIN = 12;
export const CAPTION_HEIGHT = 26;
const MAX_SCALE = 32;
/** An icon is enlarged to this many CSS pixels. Nothing else is enlarged to fit. */
const LEAST_SIDE = 256;
export const ZOOM_STEP = Math.SQRT2;

export const stageSize = signal<Size>({ width: 0, height: 0 });

/** CSS pixels for each pixel of the image, or null to fit. */
const zoom = persisted<number | null>('zoom', null);
/** What lies in the middle of a pane, in shares of the image's width so that it outlasts a change of size. */
const centre = persisted<Point>('centre', { x: 0.5, y: 0 });

export const fits = computed(() => zoom.value === null);

export const content = computed((): Size => {
  const width = after.value?.width || 1;
  return { width, height: Math.max(1, ...everyPane.value.map(({ side }) => (side.height * width) / side.width)) };
});

/** The arrangement of the panes that shows the pictures largest. A long page is fitted by its first screenful. */
export const layout = computed(() => {
  const count = panes.value.length || 1;
  const { width, height } = content.value;
  const screens = after.value?.analysis?.screens;
  const isLong = screens ? screens.length > 1 : height > 3 * width;
  const arrangements = Array.from({ length: count }, (_, index) => {
    const columns = count - index;
    const pane = {
      width: stageSize.value.width / columns,
      height: stageSize.value.height / Math.ceil(count / columns) - (everyPane.value.length > 1 ? CAPTION_HEIGHT : 0),
    };
    const across = (pane.width - 2 * MARGIN) / width;
    return { columns, pane, fit: isLong ? across : Math.min(across, (pane.height - 2 * MARGIN) / height) };
  });
  const best = isLong ? arrangements[0] : arrangements.reduce((a, b) => (b.fit > a.fit ? b : a));
  return { ...best, fit: clamp(best.fit, 0.001, Math.max(1, LEAST_SIDE / Math.max(width, height))) };
});

export const scale = computed(() => zoom.value ?? layout.value.fit);

/** The image's top left corner in a pane, in CSS pixels. It is centred where it fits, and never leaves the pane. */
export const origin = computed((): Point => {
  const place = (axis: keyof Point, length: keyof Size) => {
    const [room, size] = [layout.value.pane[length], content.value[length] * scale.value];
    if (size + 2 * MARGIN <= room) return (room - size) / 2;
    return clamp(room / 2 - centre.value[axis] * content.value.width * scale.value, room - size - MARGIN, MARGIN);
  };
  return { x: place('x', 'width'), y: place('y', 'height') };
});

/** The part of the image that a pane shows. */
export function visibleBox(): Box {
  const { pane } = layout.value;
  const [start, end] = [toImage({ x: 0, y: 0 }), toImage({ x: pane.width, y: pane.height })];
  const [x, y] = [Math.max(0, start.x), Math.max(0, start.y)];
  return { x, y, width: Math.min(end.x, content.value.width) - x, height: Math.min(end.y, content.value.height) - y };
}

export function toImage({ x, y }: Point): Point {
  return { x: (x - origin.value.x) / scale.value, y: (y - origin.value.y) / scale.value };
}

export function panBy(dx: number, dy: number): void {
  const { x, y } = middle();
  centreOn(toImage({ x: x + dx, y: y + dy }));
}

/** Keeps what lies under a point of the pane where it is. */
export function zoomTo(wanted: number, about = middle()): void {
  const { x, y } = toImage(about);
  const next = clamp(wanted, Math.min(1, layout.value.fit) / 8, Math.max(MAX_SCALE, layout.value.fit));
  zoom.value = next;
  centreOn({ x: x + (middle().x - about.x) / next, y: y + (middle().y - about.y) / next });
}

export function zoomBy(factor: number, about?: Point): void {
  zoomTo(scale.value * factor, about);
}

export function fit(): void {
  zoom.value = null;
}

export function toggleFit(about?: Point): void {
  if (fits.value) zoomTo(1, about);
  else fit();
}

/** Brings a point of the image into view, if it is not. */
export function reveal(point: Point): void {
  const { x, y, width, height } = visibleBox();
  if (point.x < x || point.x > x + width || point.y < y || point.y > y + height) centreOn(point);
}

function centreOn({ x, y }: Point): void {
  centre.value = { x: x / content.value.width, y: y / content.value.width };
}

function middle(): Point {
  return middleOf({ x: 0, y: 0, ...layout.value.pane });
}
