import { useLayoutEffect, useRef } from 'preact/hooks';
import { percent, points } from '../../common/base/numbers';
import type { Box, Size } from '../../common/geometry/types';
import { ARROWS, runKey, type Keys } from '../base/keys';
import { describeRegion } from '../base/words';
import { clamp, middleOf, reveal, scale, type Point } from '../state/camera';
import type { Pane } from '../state/panes';
import { draft, drawing, place, regions, remove, renaming, selected, type MeasuredRegion } from '../state/regions';
import { boxBetween, drag, placed, type Aimed } from './gestures';
import { NameField } from './name-field';

/** The edges that each handle moves. */
const HANDLES = ['nw', 'n', 'ne', 'e', 'se', 's', 'sw', 'w'];
/** Of an arrow key, in CSS pixels. With Alt it is one pixel of the image. */
const STEP = 8;
const TAG_HEIGHT = 20;
const HELP = 'Arrow keys move it, Shift and arrow keys resize it, F2 renames it, Delete removes it.';

export function RegionBoxes({ pane: { id, side } }: { pane: Pane }) {
  const boxes = regions.value.map((region) => {
    if (id === 'main') return <EditableRegion key={region.name} region={region} image={side} />;
    const box = id === 'before' ? region.before! : region;
    const figure = id === 'change' ? points(region.change!) : id === 'before' ? percent(box.share) : '';
    return (
      <div key={region.name} class="region inert" style={placed(box, side)}>
        <span class={tagClass(box)}>
          {region.name} <b>{figure}</b>
        </span>
      </div>
    );
  });
  return <>{boxes}</>;
}

/** At the top of the image a region's name goes inside it. */
function tagClass({ y }: Box): string {
  return y * scale.value < TAG_HEIGHT ? 'tag inside' : 'tag';
}

/** The box after some of its edges have moved. With no edges it moves whole, and stays inside the image. */
function adjust({ x, y, width, height }: Box, edges: string, way: Point, image: Size): Box {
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

function EditableRegion({ region, image }: { region: MeasuredRegion; image: Size }) {
  const { name, share } = region;
  const box = useRef<HTMLDivElement>(null);
  const isRenaming = renaming.value === name;
  const startRenaming = () => (renaming.value = name);

  // Renaming removes the field that had the focus, and the box comes back under another key.
  useLayoutEffect(() => {
    const isUnfocused = document.hasFocus() && document.activeElement === document.body;
    if (!isRenaming && selected.peek() === name && isUnfocused) box.current!.focus({ preventScroll: true });
  }, [name, isRenaming]);

  function grab(event: Aimed<PointerEvent>, edges: string) {
    if (event.button !== 0 || event.shiftKey || drawing.value) return;
    const move = ({ x, y }: Point) =>
      (draft.value = { name, ...adjust(region, edges, { x: x / scale.value, y: y / scale.value }, image) });
    drag(event, move, () => place(draft.value!));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== box.current || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    const step = event.altKey ? 1 : Math.max(1, Math.round(STEP / scale.value));
    const nudge = ([dx, dy]: [number, number]) => {
      const moved = adjust(region, event.shiftKey ? 'se' : '', { x: dx * step, y: dy * step }, image);
      place({ name, ...moved });
      reveal(middleOf(moved));
    };
    const keys: Keys = {
      Enter: startRenaming,
      F2: startRenaming,
      Delete: () => remove(name),
      Backspace: () => remove(name),
    };
    runKey(event, arrow ? () => nudge(arrow) : keys[event.key]);
  }

  return (
    <div
      ref={box}
      class={selected.value === name ? 'region selected' : 'region'}
      role="group"
      aria-roledescription="region"
      aria-label={describeRegion(region)}
      aria-description={HELP}
      tabIndex={0}
      style={placed(region, image)}
      onFocus={() => {
        selected.value = name;
        if (box.current!.matches(':focus-visible')) reveal(middleOf(region));
      }}
      onPointerDown={(event) => grab(event, '')}
      onDblClick={(event) => {
        event.stopPropagation();
        startRenaming();
      }}
      onKeyDown={onKeyDown}
    >
      {isRenaming ? (
        <NameField name={name} class={tagClass(region)} />
      ) : (
        <span class={tagClass(region)}>
          {name} <b>{percent(share)}</b>
        </span>
      )}
      {HANDLES.map((edges) => (
        <span key={edges} class={`handle ${edges}`} onPointerDown={(event) => grab(event, edges)} />
      ))}
    </div>
  );
}
