import { computed } from '@preact/signals';
import type { Analysis, Hotspot } from '../../common/attention/analysis';
import { difference } from '../../common/attention/difference';
import { compareElements, type RankedElement } from '../../common/attention/elements';
import { send } from '../base/host';
import { after, before, type Side } from './received';

/** What is read from the maps. None of it needs the daemon. */

export interface RankedHotspot extends Hotspot {
  /** On its screenful, from 1. */
  rank: number;
}

export interface ListedElement extends RankedElement {
  /** Of its share, since the capture before. */
  change?: number;
}

export function rankHotspots({ hotspots }: Analysis): RankedHotspot[] {
  return hotspots.map((hotspot, index) => ({
    ...hotspot,
    rank: index + 1 - hotspots.findIndex(({ screen }) => screen === hotspot.screen),
  }));
}

export const change = computed(() => {
  const [earlier, later] = [before.value?.analysis, after.value?.analysis];
  return earlier && later && difference(earlier, later);
});

function elementsOf(side: Side | undefined): RankedElement[] {
  return side?.analysis?.elements ?? [];
}

/** Undefined for an element that has nothing to search for. */
export function finderOf({ id, testId, text }: RankedElement): (() => void) | undefined {
  return id || testId || text ? () => send({ type: 'find', element: { id, testId, text } }) : undefined;
}

export const elementsBefore = computed(() => elementsOf(before.value));

/** Strongest first. Those that have gone since the capture before have no share, and come last. */
export const elements = computed((): ListedElement[] => {
  const ranked = elementsOf(after.value);
  if (!before.value?.analysis?.elements || !after.value?.analysis?.elements) return ranked;
  return compareElements(elementsBefore.value, ranked)
    .map(({ element, change }) => ({ ...element, change }))
    .sort((a, b) => b.share - a.share);
});
