import { computed, signal } from '@preact/signals';
import { difference } from '../../common/attention/difference';
import { compareElements, rankByScreen, type RankedElement } from '../../common/attention/elements';
import { spotsOf } from '../../common/attention/spots';
import { percent } from '../../common/base/numbers';
import type { SourceKind } from '../../common/protocol/view';
import { send } from '../base/host';
import { capitalised } from '../base/words';
import type { ListedElement } from '../logic/element-list';
import { wantsDetails } from './preferences';
import { after, before, type Side } from './received';
import { lists } from './region-lists';

/** What is read from the maps. None of it needs the daemon. */

export const change = computed(() => {
  const [earlier, later] = [before.value?.analysis, after.value?.analysis];
  return earlier && later && difference(earlier, later);
});

/** Such as `12% of attention moved`. */
export const movement = computed(() => change.value && `${percent(change.value.moved, 0)} of attention moved`);

export const spots = computed(() => (after.value?.analysis ? spotsOf(after.value.analysis, lists.value.after) : []));
export const spotsBefore = computed(() =>
  before.value?.analysis ? spotsOf(before.value.analysis, lists.value.before) : [],
);

function byScreen<T extends RankedElement>(side: Side | undefined, ranked: T[] = []): (T & { screen: number })[] {
  const groups = rankByScreen(side?.analysis?.screens ?? [], ranked);
  return groups.flatMap((group, screen) => group.map((element) => ({ ...element, screen })));
}

export const elementsBefore = computed(() => byScreen(before.value, before.value?.analysis?.elements));

/** With those that have gone since the capture before, which have no parts and no share. */
export const elementChanges = computed((): ListedElement[] => {
  const [earlier, later] = [before.value?.analysis, after.value?.analysis];
  if (!earlier?.elements || !later?.elements) return [];
  const changes = compareElements(earlier.elements, later.elements, earlier);
  return byScreen(
    after.value,
    changes.map(({ element, change, clear }) => ({ ...element, change, clear })),
  );
});

/** Those that show in the image after: by screenful, strongest first within each. */
export const elements = computed((): ListedElement[] =>
  elementChanges.value.length
    ? elementChanges.value.filter(({ parts }) => parts.length)
    : byScreen(after.value, after.value?.analysis?.elements),
);

/** The selector of the element that the user clicked, which outlasts a new capture. */
export const pickedSelector = signal<string>();
export const picked = computed(() => elements.value.find(({ selector }) => selector === pickedSelector.value));

export function nameOf({ text, kind }: Pick<RankedElement, 'text' | 'kind'>): string {
  return text || capitalised(kind);
}

export function openSource(element: RankedElement, what: SourceKind = 'source'): void {
  send({ type: 'source', element, what });
}

export function suggestFor({ selector }: RankedElement): void {
  wantsDetails.value = true;
  send({ type: 'suggest', selector });
}
