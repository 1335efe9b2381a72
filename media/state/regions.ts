import { batch, computed, signal } from '@preact/signals';
import { compareRegions } from '../../common/attention/difference';
import { measureRegions, type Measure, type Region } from '../../common/attention/regions';
import type { Box } from '../../common/geometry/types';
import { persisted, send } from '../base/host';
import { middleOf, visibleBox } from './camera';
import { after, before, savedRegions } from './received';

const UNDO_STEPS = 100;

/** The regions of an image that no configuration can name. */
const keptInView = persisted<Region[]>('regions', []);
const past = persisted<Region[][]>('past', []);
const future = persisted<Region[][]>('future', []);

const lastSaved = persisted('lastSaved', '');

const own = computed(() => savedRegions.value?.after ?? keptInView.value);

/** The region that is being dragged, before it is saved. */
export const draft = signal<Region>();
export const drawing = signal(false);
/** Names of regions. */
export const selected = signal<string>();
export const renaming = signal<string>();

export const canUndo = computed(() => past.value.length > 0);

export interface MeasuredRegion extends Region, Measure {
  before?: Box & Measure;
  change?: number;
}

export const regions = computed((): MeasuredRegion[] => {
  const [earlier, later] = [before.value?.analysis, after.value?.analysis];
  const list = draft.value ? withRegion(draft.value) : own.value;
  if (!later) return [];
  if (!earlier) return measureRegions(later, list);
  const pairs = compareRegions(earlier, later, { before: savedRegions.value?.before ?? [], after: list });
  return pairs.map(({ after, ...pair }) => ({ ...after, ...pair }));
});

export function freeName(): string {
  let number = own.value.length + 1;
  while (regions.value.some(({ name }) => name === `Region ${number}`)) number++;
  return `Region ${number}`;
}

export function isTaken(name: string): boolean {
  return own.value.some((region) => region.name === name);
}

/** Adds a region, or moves the one of that name. A new one asks for its name. */
export function place(region: Region): void {
  batch(() => {
    if (!regions.value.some(({ name }) => name === region.name) || drawing.value) renaming.value = region.name;
    selected.value = region.name;
    draft.value = undefined;
    drawing.value = false;
    commit(withRegion(region));
  });
}

export function addInMiddle(): void {
  if (!after.value?.analysis) return;
  const visible = visibleBox();
  const { x, y } = middleOf(visible);
  const [width, height] = [visible.width / 5, Math.min(visible.height, visible.width) / 6];
  place({ name: freeName(), x: x - width / 2, y: y - height / 2, width, height });
}

export function rename(from: string, name: string): void {
  selected.value = name;
  commit(own.value.map((region) => (region.name === from ? { ...region, name } : region)));
}

export function remove(name: string): void {
  commit(own.value.filter((region) => region.name !== name));
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function withRegion({ name, x, y, width, height }: Region): Region[] {
  const side = (length: number) => Math.max(1, Math.round(length));
  const region = { name, x: Math.round(x), y: Math.round(y), width: side(width), height: side(height) };
  return isTaken(name) ? own.value.map((old) => (old.name === name ? region : old)) : [...own.value, region];
}

function commit(list: Region[]): void {
  if (JSON.stringify(list) === JSON.stringify(own.value)) return;
  past.value = [...past.value, own.value].slice(-UNDO_STEPS);
  future.value = [];
  save(list);
}

function travel(from: typeof past, to: typeof past): void {
  const list = from.value.at(-1);
  if (!list) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, own.value];
  save(list);
}

function save(list: Region[]): void {
  if (!savedRegions.value) return void (keptInView.value = list);
  lastSaved.value = JSON.stringify(list);
  savedRegions.value = { ...savedRegions.value, after: list };
  send({ type: 'regions', regions: list });
}

// If the configuration is changed from elsewhere, undoing would throw that change away.
savedRegions.subscribe((saved) => {
  if (saved && JSON.stringify(saved.after) !== lastSaved.peek()) past.value = future.value = [];
});
