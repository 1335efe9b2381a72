import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { compareRegions } from '../../common/attention/difference';
import { measureRegions, type Measure, type Region } from '../../common/attention/regions';
import type { Box } from '../../common/geometry/types';
import { persisted } from '../base/host';
import type { Keys } from '../base/keys';
import type { Changed } from '../base/words';
import { middleOf } from '../logic/geometry';
import { withRegion } from '../logic/history';
import { visibleBox } from './camera';
import { after, before, savedRegions } from './received';
import { commit, editable, lists } from './region-lists';

/** The region that is being dragged. It is saved when the button is released, and dropped by Escape. */
export const draft = signal<Region>();
/** The region that a held arrow key is moving. It is saved when the key is released. */
export const nudged = persisted<Region | null>('nudged', null);
export const drawing = signal(false);
/** Names of regions. */
export const selected = signal<string>();
export const renaming = signal<string>();

export interface MeasuredRegion extends Region, Measure, Changed {
  before?: Box & Measure;
}

export const regions = computed((): MeasuredRegion[] => {
  const [earlier, later] = [before.value?.analysis, after.value?.analysis];
  const moving = draft.value ?? nudged.value;
  const list = moving ? withRegion(lists.value.after, moving) : lists.value.after;
  if (!later) return [];
  if (!earlier) return measureRegions(later, list);
  const pairs = compareRegions(earlier, later, { ...lists.value, after: list });
  return pairs.map(({ after, ...pair }) => ({ ...after, ...pair }));
});

export function isTaken(name: string): boolean {
  return regions.value.some((region) => region.name === name);
}

/** A region that only a fixed image before has, such as one in HEAD, can be neither renamed nor deleted. */
export function isEditable(name: string): boolean {
  return [...editable.value.after, ...editable.value.before].some((region) => region.name === name);
}

export function freeName(): string {
  let number = lists.value.after.length + 1;
  while (isTaken(`Region ${number}`)) number++;
  return `Region ${number}`;
}

/** Adds a region to the image after, or moves the one of that name. */
export function place(region: Region): void {
  batch(() => {
    selected.value = region.name;
    endGesture();
    commit({ ...editable.value, after: withRegion(lists.value.after, region) });
  });
}

/** A new region asks for its name. */
export function add(region: Region): void {
  batch(() => {
    place(region);
    renaming.value = region.name;
  });
}

export function addInMiddle(): void {
  if (!after.value?.analysis) return;
  const visible = visibleBox();
  const { x, y } = middleOf(visible);
  const [width, height] = [visible.width / 5, Math.min(visible.height, visible.width) / 6];
  add({ name: freeName(), x: x - width / 2, y: y - height / 2, width, height });
}

export function finishNudge(): void {
  if (nudged.value) place(nudged.value);
}

export function endGesture(): void {
  draft.value = undefined;
  nudged.value = null;
  drawing.value = false;
}

export function startRenaming(name: string): void {
  if (isEditable(name)) renaming.value = name;
}

/** In both images of a comparison, since regions pair up by name. */
export function rename(from: string, to: string): void {
  const renamed = (list: Region[]) => list.map((region) => (region.name === from ? { ...region, name: to } : region));
  selected.value = to;
  commit({ before: renamed(editable.value.before), after: renamed(editable.value.after) });
}

/** From the image after, or else from the image before. */
export function remove(name: string): void {
  const side = editable.value.after.some((region) => region.name === name) ? 'after' : 'before';
  commit({ ...editable.value, [side]: editable.value[side].filter((region) => region.name !== name) });
}

/** The keys of a region, on the stage and in the list. */
export function keysOf(name: string): Keys {
  const [renameIt, removeIt] = [() => startRenaming(name), () => remove(name)];
  return { Enter: renameIt, F2: renameIt, Delete: removeIt, Backspace: removeIt };
}

// A reload while a key was held leaves the end of that move unsaved. It is saved once the regions are back.
let interrupted = nudged.peek()?.name;
effect(() => {
  if (savedRegions.value?.problem || !lists.value.after.some(({ name }) => name === interrupted)) return;
  interrupted = undefined;
  untracked(finishNudge);
});
