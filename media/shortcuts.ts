import { ARROWS, runKey, type Keys } from './base/keys';
import { copyView } from './export/export';
import { fit, layout, panBy, ZOOM_STEP, zoomBy, zoomTo } from './state/camera';
import { chooseMode, mode, modes } from './state/panes';
import { pick } from './state/pointer';
import { showsPins } from './state/preferences';
import { redo, undo } from './state/region-lists';
import { addInMiddle, endGesture, finishNudge } from './state/regions';

const PAN_STEP = 60;
const FAR = 1e9;

const EVERYWHERE: Keys = {
  '+': () => zoomBy(ZOOM_STEP),
  '=': () => zoomBy(ZOOM_STEP),
  '-': () => zoomBy(1 / ZOOM_STEP),
  '0': fit,
  '1': () => zoomTo(1),
  v: () => chooseMode(modes.value[(modes.value.indexOf(mode.value) + 1) % modes.value.length]),
  h: () => (showsPins.value = !showsPins.value),
  r: addInMiddle,
};

const ON_STAGE: Keys = {
  ...Object.fromEntries(
    Object.entries(ARROWS).map(([key, step]) => [key, () => panBy(PAN_STEP * step![0], PAN_STEP * step![1])]),
  ),
  PageUp: () => panBy(0, PAN_STEP - layout.value.pane.height),
  PageDown: () => panBy(0, layout.value.pane.height - PAN_STEP),
  Home: () => panBy(0, -FAR),
  End: () => panBy(0, FAR),
};

export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (target.matches('select, input[type=text]') || event.altKey) return;
  if (event.key === 'Escape') {
    // The workbench needs this key too, to close notifications.
    endGesture();
    pick();
  }
  if (event.ctrlKey || event.metaKey) {
    finishNudge();
    const copy = getSelection()?.isCollapsed ? () => void copyView() : undefined;
    const keys: Keys = { z: event.shiftKey ? redo : undo, y: redo, c: event.shiftKey ? undefined : copy };
    return runKey(event, keys[event.key.toLowerCase()]);
  }
  runKey(
    event,
    EVERYWHERE[event.key.toLowerCase()] ?? (target.matches('body, .stage') ? ON_STAGE[event.key] : undefined),
  );
}
