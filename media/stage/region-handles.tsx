import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../common/geometry/types';
import { ARROWS, runKey } from '../base/keys';
import { describeMeasured } from '../base/words';
import { adjust, middleOf, type Point } from '../logic/geometry';
import { regionBoxOf } from '../marks/boxes';
import { reveal, scale } from '../state/camera';
import type { Pane } from '../state/panes';
import * as Regions from '../state/regions';
import { draft, drawing, nudged, regions, renaming, selected, type MeasuredRegion } from '../state/regions';
import { drag, placed, type Aimed } from './gestures';
import { NameField } from './name-field';
import { shownOf } from './sheet';

/** The edges that each handle moves. */
const HANDLES = ['nw', 'n', 'ne', 'e', 'se', 's', 'sw', 'w'];
/** Of an arrow key, in CSS pixels. With Alt it is one pixel of the image. */
const STEP = 8;
const HELP = 'Arrow keys move it, Shift and arrow keys resize it, F2 renames it, Delete removes it.';

/** What takes the mouse and the keys for each region. A smaller region lies over a larger one, so both can be reached. */
export function RegionHandles({ pane }: { pane: Pane }) {
  const area = ({ width, height }: Size) => width * height;
  const handles = regions.value.map((region) => {
    const level = regions.value.filter((other) => area(other) > area(region)).length;
    return <Handle key={region.name} region={region} pane={pane} level={level} />;
  });
  return <>{handles}</>;
}

function Handle({ region, pane, level }: { region: MeasuredRegion; pane: Pane; level: number }) {
  const { name } = region;
  const element = useRef<HTMLDivElement>(null);
  const isRenaming = renaming.value === name;
  const { box, label } = regionBoxOf(region, shownOf(pane));
  const tag = placed({ ...label, x: label.x - box.x, y: label.y - box.y });

  // Renaming removes the field that had the focus, and the box comes back under another key.
  useLayoutEffect(() => {
    const isUnfocused = document.hasFocus() && document.activeElement === document.body;
    if (!isRenaming && selected.peek() === name && isUnfocused) element.current!.focus({ preventScroll: true });
  }, [name, isRenaming]);

  function grab(event: Aimed<PointerEvent>, edges: string) {
    if (event.button !== 0 || event.shiftKey || event.ctrlKey || event.metaKey || drawing.value) return;
    const onMove = ({ x, y }: Point) =>
      (draft.value = { name, ...adjust(region, edges, { x: x / scale.value, y: y / scale.value }, pane.side) });
    drag(event, { onMove, onDrop: () => Regions.place(draft.value!), onCancel: Regions.endGesture });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== element.current || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    const step = event.altKey ? 1 : Math.max(1, Math.round(STEP / scale.value));
    const nudge = ([dx, dy]: [number, number]) => {
      const moved = adjust(nudged.value ?? region, event.shiftKey ? 'se' : '', { x: dx * step, y: dy * step }, pane.side);
      nudged.value = { name, ...moved };
      reveal(middleOf(moved));
    };
    if (!arrow && event.key !== 'Escape' && event.key !== 'Shift' && event.key !== 'Alt') Regions.finishNudge();
    runKey(event, arrow ? () => nudge(arrow) : Regions.keysOf(name)[event.key]);
  }

  return (
    <div
      ref={element}
      class={selected.value === name ? 'region selected' : 'region'}
      role="group"
      aria-roledescription="region"
      aria-label={describeMeasured(name, region)}
      aria-description={HELP}
      tabIndex={0}
      style={{ ...placed(box), zIndex: isRenaming ? regions.value.length : level }}
      onFocus={() => {
        selected.value = name;
        if (element.current!.matches(':focus-visible')) reveal(middleOf(region));
      }}
      onBlur={Regions.finishNudge}
      onPointerDown={(event) => grab(event, '')}
      onDblClick={(event) => {
        event.stopPropagation();
        Regions.startRenaming(name);
      }}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => ARROWS[key] && Regions.finishNudge()}
    >
      <span class="tag" style={tag}>
        {isRenaming && <NameField name={name} />}
      </span>
      {HANDLES.map((edges) => (
        <span key={edges} class={`handle ${edges}`} onPointerDown={(event) => grab(event, edges)} />
      ))}
    </div>
  );
}
