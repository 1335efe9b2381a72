import { computed } from '@preact/signals';
import type { Box } from '../../common/geometry/types';
import { persisted } from '../base/host';
import { greatestChanges } from '../logic/element-list';
import { clamp, middleOf } from '../logic/geometry';
import { content, visibleBox } from './camera';
import { elements } from './findings';
import { mode } from './panes';
import { previewed } from './received';

/** The slider of Change. The image before shows to its left. */

/** In shares of the picture's width. Null until the user has moved it. */
const chosen = persisted<number | null>('split', null);
/** Between the slider and a box that it uncovers, and at the least between the slider's start and the picture's sides. */
const ROOM = 0.015;
const SIDE = 0.1;

/** It starts across the element that gained most, which then shows half as it was and half as it is. */
const wanted = computed(() => {
  const box = greatestChanges(elements.value, 1).at(0)?.box;
  return chosen.value ?? (box ? clamp(middleOf(box).x / content.value.width, SIDE, 1 - SIDE) : 0.5);
});

/** It stays in view at any zoom. */
export const split = computed(() => {
  const { x, width } = visibleBox();
  return clamp(wanted.value, x / content.value.width, (x + width) / content.value.width);
});

export function moveSplit(to: number): void {
  chosen.value = clamp(to, 0, 1);
}

/** Moves the slider, if it must, so that a box of the image after shows. */
export function uncover({ x }: Box): void {
  if (mode.value === 'change') moveSplit(Math.min(wanted.value, x / content.value.width - ROOM));
}

previewed.subscribe((suggestion) => suggestion && moveSplit(suggestion.box.x / content.value.width - ROOM));
