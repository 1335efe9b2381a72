import { boxBetween, type Point } from '../logic/geometry';
import { PIN_RADIUS } from '../logic/pins';
import { Boxes } from '../marks/boxes';
import { Drawing } from '../marks/marks';
import { pinsOf } from '../marks/pins';
import { content, origin, panBy, toggleFit, toImage, zoomBy } from '../state/camera';
import { openSource } from '../state/findings';
import type { Pane } from '../state/panes';
import { pick, pointer, reading, type Pointer } from '../state/pointer';
import { after } from '../state/received';
import { add, draft, drawing, endGesture, freeName, selected } from '../state/regions';
import { split } from '../state/split';
import { drag, positionOf, type Aimed } from './gestures';
import { RegionHandles } from './region-handles';
import { ScrollBars } from './scroll-bars';
import { Picture, Sheet, shownOf } from './sheet';
import { Slider, Wipe } from './slider';

/** A window on one picture, or in Change on two that a slider divides. */
export function PaneView({ pane }: { pane: Pane }) {
  const { earlier } = pane;
  return (
    <div
      class="pane"
      onPointerMove={(event) => (pointer.value = event.buttons ? undefined : pointerAt(pane, positionOf(event)))}
      onPointerLeave={() => (pointer.value = undefined)}
      onPointerDown={(event) => onPointerDown(event, pane)}
      onDblClick={(event) => toggleFit(positionOf(event))}
      onWheel={onWheel}
    >
      <Sheet pane={pane} class="picture">
        <Picture pane={pane} />
      </Sheet>
      {earlier && (
        <Wipe>
          <Sheet pane={earlier} class="earlier">
            <Picture pane={earlier} />
          </Sheet>
        </Wipe>
      )}
      <Sheet pane={pane} class="boxes">
        <LabelledBoxes pane={pane} />
        {pane.id === 'main' && <RegionHandles pane={pane} />}
      </Sheet>
      {earlier && <Slider />}
      <ScrollBars />
    </div>
  );
}

function LabelledBoxes({ pane }: { pane: Pane }) {
  return (
    <Drawing>
      <Boxes {...shownOf(pane)} />
    </Drawing>
  );
}

/** Pins are found by their place, since they lie under the regions so as not to block them. */
function pointerAt(whole: Pane, position: Point): Pointer {
  const pane = whole.earlier && toImage(position).x < split.value * content.value.width ? whole.earlier : whole;
  const shown = shownOf(pane);
  const [x, y] = [position.x - origin.value.x, position.y - origin.value.y];
  const spot = pinsOf(shown).find((pin) => Math.hypot(pin.x - x, pin.y - y) <= PIN_RADIUS + 1)?.spot;
  return { pane: pane.id, x: x / shown.factor, y: y / shown.factor, spot };
}

function onPointerDown(event: Aimed<PointerEvent>, pane: Pane): void {
  if (event.button === 2) return;
  pointer.value = pointerAt(pane, positionOf(event));
  const element = reading.value?.element;
  if (element && (event.ctrlKey || event.metaKey)) return openSource(element);
  selected.value = undefined;
  if ((drawing.value || event.shiftKey) && after.value?.analysis) return drawRegion(event);
  let last: Point = { x: 0, y: 0 };
  const onMove = (way: Point) => {
    panBy(last.x - way.x, last.y - way.y);
    last = way;
  };
  drag(event, { onMove, onClick: () => pick(element) });
}

function drawRegion(event: Aimed<PointerEvent>): void {
  const start = positionOf(event);
  const name = freeName();
  const onMove = ({ x, y }: Point) => {
    drawing.value = true;
    draft.value = { name, ...boxBetween(toImage(start), toImage({ x: start.x + x, y: start.y + y }), after.value!) };
  };
  drag(event, { onMove, onDrop: () => add(draft.value!), onCancel: endGesture });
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
