import { origin, panBy, scale, toggleFit, toImage, zoomBy, type Point } from '../state/camera';
import { finderOf } from '../state/findings';
import type { Pane } from '../state/panes';
import { pointer, reading } from '../state/pointer';
import { after } from '../state/received';
import { draft, drawing, freeName, place, selected } from '../state/regions';
import { Card } from './card';
import { boxBetween, drag, positionOf, type Aimed } from './gestures';
import { Heat } from './heat';
import { ElementOutline, Folds, Markers } from './marks';
import { RegionBoxes } from './region-boxes';

/** From this zoom on, pixels are drawn as squares. */
const PIXELATED = 3;

/** A window on one picture. Zoom and pan only move and size elements, so nothing is painted again by script. */
export function PaneView({ pane }: { pane: Pane }) {
  const { side } = pane;
  const width = after.value!.width * scale.value;
  const { x, y } = origin.value;
  const style = {
    width: `${width}px`,
    height: `${(width * side.height) / side.width}px`,
    translate: `${Math.round(x)}px ${Math.round(y)}px`,
  };

  function onPointerMove(event: Aimed<PointerEvent>) {
    const at = toImage(positionOf(event));
    const factor = side.width / after.value!.width;
    pointer.value = event.buttons ? undefined : { pane: pane.id, x: at.x * factor, y: at.y * factor };
  }

  return (
    <div
      class="pane"
      onPointerMove={onPointerMove}
      onPointerLeave={() => (pointer.value = undefined)}
      onPointerDown={onPointerDown}
      onDblClick={(event) => toggleFit(positionOf(event))}
      onWheel={onWheel}
    >
      <div class={`picture ${pane.look}`} style={style}>
        <img
          key={side.url}
          class={scale.value >= PIXELATED ? 'pixelated' : undefined}
          src={side.url}
          alt={side.label}
          decoding="sync"
          draggable={false}
          style={{ backgroundColor: side.analysis?.background ?? '#fff' }}
        />
        {pane.grid && <Heat grid={pane.grid} look={pane.look} />}
        <Folds pane={pane} />
        <ElementOutline pane={pane} />
        <RegionBoxes pane={pane} />
        <Markers pane={pane} />
      </div>
      <Card pane={pane} />
    </div>
  );
}

function onPointerDown(event: Aimed<PointerEvent>): void {
  if (event.button === 2) return;
  const element = reading.value?.element;
  if (element && (event.ctrlKey || event.metaKey)) return finderOf(element)?.();
  selected.value = undefined;
  if ((drawing.value || event.shiftKey) && after.value?.analysis) return drawRegion(event);
  let last: Point = { x: 0, y: 0 };
  drag(event, (way) => {
    panBy(last.x - way.x, last.y - way.y);
    last = way;
  });
}

function drawRegion(event: Aimed<PointerEvent>): void {
  const start = positionOf(event);
  const name = freeName();
  const stretch = ({ x, y }: Point) => {
    drawing.value = true;
    draft.value = { name, ...boxBetween(toImage(start), toImage({ x: start.x + x, y: start.y + y }), after.value!) };
  };
  drag(event, stretch, () => place(draft.value!));
}

/** As in VS Code's image preview: the wheel scrolls, and zooms with a modifier. A pinch arrives as Ctrl. */
function onWheel(event: Aimed<WheelEvent>): void {
  event.preventDefault();
  const { deltaX, deltaY } = event;
  // A notch of a wheel is about 100, and a step of a pinch about 1.
  const notches = Math.max(-20, Math.min(20, deltaY)) / 100;
  if (event.ctrlKey || event.metaKey || event.altKey) return zoomBy(Math.exp(-notches), positionOf(event));
  pointer.value = undefined;
  if (event.shiftKey && !deltaX) panBy(deltaY, 0);
  else panBy(deltaX, deltaY);
}
