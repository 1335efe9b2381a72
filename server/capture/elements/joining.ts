import { around } from '../../../common/geometry/around';
import { intersect } from '../../../common/geometry/boxes';
import type { Box } from '../../../common/geometry/types';
import type { PageElement } from '../../../common/pages/elements';
import type { Seen, Target } from './documents';

/** The one element that a selector or locator means, or why there is none. */
export type Found = Target | { fault: string };

/** Gathers the elements of several screenshots of one page, each once. */
export class Joined<T extends PageElement & { kin?: string[] }> {
  private readonly bySelector = new Map<string, Seen<T>>();

  get all(): Seen<T>[] {
    return [...this.bySelector.values()];
  }

  add(seen: Seen<T>): void {
    const next = seen.element;
    const earlier = this.bySelector.get(next.selector);
    if (!earlier?.element.parts.length) return void this.bySelector.set(next.selector, seen);
    const { box, parts, kin } = earlier.element;
    // One that has moved is pinned to the screen, and counts where it was first seen.
    if (!next.parts.length || !overlap(box, next.box)) return;
    earlier.element = {
      ...earlier.element,
      box: around([box, next.box]) ?? box,
      parts: [...parts, ...next.parts],
      ...(kin && { kin: [...new Set([...kin, ...next.kin!])] }),
    };
  }
}

const overlap = (a: Box, b: Box) => (intersect(a, b)?.height ?? 0) > Math.min(a.height, b.height) / 2;

/** Responsive pages often hold an element twice and show one. */
export function choose(matches: Target[]): Found {
  const shown = matches.filter(({ parts }) => parts.length);
  if (shown.length > 1)
    return { fault: `matches ${shown.length} visible elements, such as ${shown[0].selector} and ${shown[1].selector}` };
  return shown[0] ?? matches[0] ?? { fault: 'matches nothing on the page' };
}
