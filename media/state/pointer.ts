import { computed, signal } from '@preact/signals';
import { elementAt } from '../../common/attention/elements';
import { contains } from '../../common/geometry/boxes';
import { sample } from '../../common/geometry/grid';
import type { Point } from './camera';
import { elements, elementsBefore, type ListedElement, type RankedHotspot } from './findings';
import { panes, type Pane } from './panes';

/** What the user points at, on the stage or through a list. In pixels of that pane's image. */
export interface Pointer extends Point {
  pane: Pane['id'];
  hotspot?: RankedHotspot;
  element?: ListedElement;
}

export const pointer = signal<Pointer>();

/** What is there to say about it. */
export const reading = computed(() => {
  const at = pointer.value;
  const pane = panes.value.find(({ id }) => id === at?.pane);
  if (!at || !pane?.grid || !contains({ ...pane.side, x: 0, y: 0 }, at.x, at.y)) return undefined;
  const listed: ListedElement[] = pane.id === 'before' ? elementsBefore.value : elements.value;
  return {
    pane,
    x: Math.floor(at.x),
    y: Math.floor(at.y),
    value: sample(pane.grid, at.x / pane.side.width, at.y / pane.side.height),
    hotspot: at.hotspot,
    element: at.element ?? elementAt(listed, at.x, at.y),
  };
});

// A reading of the old map would be wrong on the new one.
panes.subscribe(() => (pointer.value = undefined));
