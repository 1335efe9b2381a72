import { computed } from '@preact/signals';
import type { Region } from '../../common/attention/regions';
import { persisted, send } from '../base/host';
import * as History from '../logic/history';
import type { RegionLists } from '../logic/history';
import { savedRegions, status } from './received';

/** The regions as they are saved, and the way back through their edits. */

/** The regions of an image that no configuration can name. */
const keptInView = persisted<Region[]>('regions', []);
const history = persisted('history', History.NO_HISTORY);
/** The signatures of the lists that the history leads back from. */
const lastKnown = persisted<Partial<Record<keyof RegionLists, string>>>('lastKnown', {});

export const lists = computed((): RegionLists => {
  const { before = [], after = keptInView.value } = savedRegions.value ?? {};
  return { before, after };
});

/** The lists without those that cannot be edited. */
export const editable = computed(() => (savedRegions.value?.beforeIsFixed ? { ...lists.value, before: [] } : lists.value));

export const canUndo = computed(() => history.value.past.length > 0);

/** Makes one edit, which is one step of undo. */
export function commit(next: RegionLists): void {
  history.value = History.record(history.value, editable.value, next);
  save(next);
}

export const undo = () => travel('past');
export const redo = () => travel('future');

function travel(to: keyof History.History): void {
  const way = History.travel(history.value, editable.value, to);
  if (!way) return;
  history.value = way.history;
  save(way.next);
}

function save(next: RegionLists): void {
  const saved = savedRegions.value;
  if (!saved) return void (keptInView.value = next.after);
  for (const edit of History.editsOf(editable.value, next)) send({ type: 'regions', ...edit });
  lastKnown.value = signaturesOf(next);
  savedRegions.value = { ...saved, ...next, ...(saved.beforeIsFixed && { before: saved.before }) };
}

function signaturesOf({ before, after }: RegionLists) {
  return { before: History.signatureOf(before), after: History.signatureOf(after) };
}

// A reload forgets a pasted image, and its regions must not lie on the next one.
status.subscribe(({ state }) => {
  if (state !== 'empty') return;
  keptInView.value = [];
  history.value = History.NO_HISTORY;
});

// If the configuration is changed from elsewhere, undoing would throw that change away.
savedRegions.subscribe((saved) => {
  const [now, known] = [signaturesOf(editable.value), lastKnown.value];
  if (saved && (now.after !== known.after || now.before !== known.before)) history.value = History.NO_HISTORY;
});
