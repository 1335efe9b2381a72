import { computed, signal } from '@preact/signals';
import { elementAt, type RankedElement } from '../../common/attention/elements';
import { spotAt, type Spot } from '../../common/attention/spots';
import { contains } from '../../common/geometry/boxes';
import { sample } from '../../common/geometry/grid';
import type { ListedElement } from '../logic/element-list';
import type { Point } from '../logic/geometry';
import { elements, elementsBefore, pickedSelector, spots, spotsBefore } from './findings';
import { everyPane, panes, type Pane } from './panes';
import { after } from './received';

/** What the user points at, on the stage or through a list. In pixels of that pane's image. */
export interface Pointer extends Point {
  pane: Pane['id'];
  spot?: Spot;
  element?: ListedElement;
}

export const pointer = signal<Pointer>();

/** Offers the actions of an element, or of none. The card makes way for them. */
export function pick(element?: RankedElement): void {
  pickedSelector.value = element?.selector;
  pointer.value = undefined;
}

export function spotsIn({ id }: Pane): Spot[] {
  return id === 'before' ? spotsBefore.value : spots.value;
}

/** A pane's grid covers its image, except that gains and losses cover the image after on both sides of the slider. */
export function gridHeightOf({ look, side }: Pane): number {
  return look === 'change' ? (after.value!.height * side.width) / after.value!.width : side.height;
}

/** What is there to say about it. */
export const reading = computed(() => {
  const at = pointer.value;
  const pane = everyPane.value.find(({ id }) => id === at?.pane);
  if (!at || !pane?.grid || !contains({ ...pane.side, x: 0, y: 0 }, at.x, at.y)) return undefined;
  const listed: ListedElement[] = pane.id === 'before' ? elementsBefore.value : elements.value;
  const isOfSpot = ({ selector }: ListedElement) => selector === at.spot?.element?.selector;
  const element = at.element ?? (at.spot ? listed.find(isOfSpot) : elementAt(listed, at.x, at.y));
  const onElement = spotsIn(pane).find((spot) => spot.box && spot.element && spot.element.selector === element?.selector);
  return {
    pane,
    x: Math.floor(at.x),
    y: Math.floor(at.y),
    value: sample(pane.grid, at.x / pane.side.width, at.y / gridHeightOf(pane)),
    spot: at.spot ?? onElement ?? (at.element ? undefined : spotAt(pane.side.analysis!, spotsIn(pane), at)),
    element,
  };
});

// A reading of the old map would be wrong on the new one.
panes.subscribe(() => (pointer.value = undefined));
