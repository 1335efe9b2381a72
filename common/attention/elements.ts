import { contains, intersect } from '../geometry/boxes';
import type { PageElement } from '../pages/elements';
import { isClearChange } from './noise';
import { pairElements, partsBefore } from './pairing';
import { measureBoxes, withRanks, type Measure } from './regions';
import type { Attention, Screen } from './shares';

export { pairElements };

export type RankedElement = PageElement & Measure;

export interface ElementChange {
  element: RankedElement;
  /** The share after, less the share before. An element counts as 0 on the side where it does not show. */
  change: number;
  /** Whether the change is greater than the noise. */
  clear: boolean;
}

/** Strongest first. */
export function rankElements(attention: Attention, elements: readonly PageElement[]): RankedElement[] {
  const measured = elements.map((element) => ({ ...element, ...measureBoxes(attention, element.parts) }));
  return withRanks(measured).sort((a, b) => a.rank - b.rank);
}

/** The index of the screenful that shows most of an element. */
export function screenOf(screens: readonly Screen[], { box, parts }: Pick<PageElement, 'box' | 'parts'>): number {
  const shown = parts.length ? parts : [box];
  const areas = screens.map(({ y, height }) =>
    shown.reduce((sum, part) => sum + part.width * (intersect(part, { ...part, y, height })?.height ?? 0), 0),
  );
  return areas.indexOf(Math.max(...areas));
}

/** For each screenful from the top, its elements, strongest first and with `rank` counted among them alone. */
export function rankByScreen<T extends RankedElement>(screens: readonly Screen[], elements: readonly T[]): T[][] {
  const groups = screens.map((): T[] => []);
  for (const element of elements) groups[screenOf(screens, element)].push(element);
  return groups.map((group) => withRanks(group).sort((a, b) => a.rank - b.rank));
}

/** The smallest element that shows at a point of the screenshot. */
export function elementAt<T extends PageElement>(elements: readonly T[], x: number, y: number): T | undefined {
  const area = ({ box }: T) => box.width * box.height;
  return elements
    .filter(({ parts }) => parts.some((part) => contains(part, x, y)))
    .sort((a, b) => area(a) - area(b))[0];
}

/** What gained and lost between two captures of a page, from the greatest gain to the greatest loss. */
export function compareElements(
  before: readonly RankedElement[],
  after: readonly RankedElement[],
  attentionBefore?: Attention,
): ElementChange[] {
  const earlier = pairElements(before, after);
  const kept = new Set(earlier.values());
  const gone = before.filter((element) => !kept.has(element));
  const changeOf = (element: RankedElement, share = 0) => ({
    element,
    change: element.share - share,
    clear: isClearChange(share, element.share),
  });
  const shareBefore = (now: RankedElement, old = earlier.get(now)) =>
    old?.padded && attentionBefore ? measureBoxes(attentionBefore, partsBefore(old, now)).share : old?.share;
  return [
    ...after.map((element) => changeOf(element, shareBefore(element))),
    ...gone.map((element) =>
      changeOf({ ...element, share: 0, density: 0, seen: element.seen && 0, parts: [] }, element.share),
    ),
  ].sort((a, b) => b.change - a.change);
}
