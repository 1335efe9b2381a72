import type { Region } from '../../common/attention/regions';
import type { RegionEdit } from '../../common/protocol/view';

/** Edits of regions, and their undoing. All of it is plain JSON, so that it outlasts a reload. */

export type RegionLists = Record<'before' | 'after', Region[]>;

export interface History {
  past: RegionLists[];
  future: RegionLists[];
}

export const NO_HISTORY: History = { past: [], future: [] };

const MOST_STEPS = 100;

/** Equal for lists with the same names and boxes in the same order. */
export function signatureOf(regions: Region[]): string {
  return JSON.stringify(regions.map(({ name, x, y, width, height }) => [name, x, y, width, height]));
}

/** What to save to get to `next`: one edit for each image whose regions it changes. */
export function editsOf(now: RegionLists, next: RegionLists): RegionEdit[] {
  return (['after', 'before'] as const)
    .filter((side) => signatureOf(now[side]) !== signatureOf(next[side]))
    .map((side) => ({ side, regions: next[side] }));
}

export function record(history: History, now: RegionLists, next: RegionLists): History {
  if (!editsOf(now, next).length) return history;
  return { past: [...history.past, now].slice(-MOST_STEPS), future: [] };
}

/** Undoes towards the `past`, or redoes towards the `future`. Undefined if there is no step that way. */
export function travel(history: History, now: RegionLists, to: keyof History) {
  const next = history[to].at(-1);
  if (!next) return undefined;
  const from = to === 'past' ? 'future' : 'past';
  return { next, history: { ...history, [to]: history[to].slice(0, -1), [from]: [...history[from], now] } };
}

/** Adds a region, or moves the one of that name, in whole pixels. */
export function withRegion(regions: Region[], { name, x, y, width, height }: Region): Region[] {
  const side = (length: number) => Math.max(1, Math.round(length));
  const region = { name, x: Math.round(x), y: Math.round(y), width: side(width), height: side(height) };
  if (!regions.some((old) => old.name === name)) return [...regions, region];
  return regions.map((old) => (old.name === name ? region : old));
}
