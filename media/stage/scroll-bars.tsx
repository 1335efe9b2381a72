import { clamp } from '../logic/geometry';
import { content, layout, MARGIN, origin, panBy, scale } from '../state/camera';
import { drag, positionOf, type Aimed } from './gestures';

const LEAST_THUMB = 24;

/** The camera is not the browser's scrolling, since all panes share it, so the pane draws its own bars. */
export function ScrollBars() {
  return (
    <>
      <ScrollBar axis="y" length="height" />
      <ScrollBar axis="x" length="width" />
    </>
  );
}

function ScrollBar({ axis, length }: { axis: 'x' | 'y'; length: 'width' | 'height' }) {
  const room = layout.value.pane[length];
  const hidden = content.value[length] * scale.value + 2 * MARGIN - room;
  if (hidden < 1) return null;
  const thumb = Math.max(LEAST_THUMB, room ** 2 / (room + hidden));
  const part = clamp((MARGIN - origin.value[axis]) / hidden, 0, 1);
  const start = part * (room - thumb);

  function moveThumbTo(position: number) {
    const way = (position / (room - thumb)) * hidden - (MARGIN - origin.value[axis]);
    panBy(axis === 'x' ? way : 0, axis === 'y' ? way : 0);
  }

  function grab(event: Aimed<PointerEvent>) {
    const pressed = positionOf(event)[axis];
    const from = pressed >= start && pressed <= start + thumb ? start : pressed - thumb / 2;
    moveThumbTo(from);
    drag(event, { onMove: (way) => moveThumbTo(from + way[axis]) });
  }

  return (
    <div
      class={`scroll-bar ${axis}`}
      role="scrollbar"
      aria-controls="stage"
      aria-orientation={axis === 'y' ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(100 * part)}
      onPointerDown={grab}
      onDblClick={(event) => event.stopPropagation()}
    >
      <div style={{ [length]: `${thumb}px`, [axis === 'y' ? 'top' : 'left']: `${start}px` }} />
    </div>
  );
}
