import { groupBy } from '../base/maps';
import { intersect } from '../geometry/boxes';
import type { Box } from '../geometry/types';
import type { PageElement } from '../pages/elements';

/** What two captures of one element have in common. Undefined where an element has nothing of the kind. */
type Key = (element: PageElement) => string | undefined;

const wordsOf = ({ text }: PageElement) => text.toLowerCase() || undefined;
const isPositional = ({ selector }: PageElement) => selector.includes(':nth-');
/** One that an author chose for this element, and not a tag, class or position that an edit may hand to another. */
const isChosen = ({ selector }: PageElement) => /(^|\s)(#[^\s>]+|[\w-]*\[[^\]]*\])$/.test(selector);
const withoutTag = ({ selector }: PageElement) => /^[a-z][\w-]*([.[][^>]*)$/.exec(selector)?.[1];
const cornerOf = ({ box }: PageElement) => `${Math.round(box.x)} ${Math.round(box.y)}`;

/** From the surest sign to the weakest. An edit may change an element's text, tag, selector or place. */
const KEYS: Key[] = [
  (element) => (isPositional(element) ? undefined : `${element.selector}\n${element.text}`),
  (element) => (isChosen(element) && !isPositional(element) ? element.selector : undefined),
  ({ id }) => id,
  ({ testId }) => testId,
  (element) => wordsOf(element) && `${element.selector}\n${element.text}`,
  (element) => wordsOf(element) && `${cornerOf(element)}\n${element.text}`,
  (element) => wordsOf(element) && `${element.kind}\n${wordsOf(element)}`,
  wordsOf,
  (element) => (isPositional(element) ? undefined : element.selector),
  withoutTag,
  (element) => `${element.kind}\n${cornerOf(element)}`,
  ({ selector }) => selector,
];

/** Beyond this many alike elements, they pair in reading order instead of by distance. */
const MOST_TO_SEARCH = 40;

/** For each element after, the one that it was before, if any. */
export function pairElements<T extends PageElement>(before: readonly T[], after: readonly T[]): Map<T, T> {
  const earlier = new Map<T, T>();
  const taken = new Set<T>();
  const pair = (pairs: Iterable<readonly [T, T]>) => {
    for (const [old, now] of pairs) {
      if (taken.has(old) || earlier.has(now)) continue;
      taken.add(old);
      earlier.set(now, old);
    }
  };
  const leftBefore = () => before.filter((element) => !taken.has(element));
  const leftAfter = () => after.filter((element) => !earlier.has(element));

  for (const key of KEYS) {
    const olds = groupBy(leftBefore(), key);
    for (const [value, nows] of groupBy(leftAfter(), key)) pair(likeliestFirst(olds.get(value) ?? [], nows));
  }
  // What is left may have been reworded where it stands.
  const olds = groupBy(leftBefore(), rowOf);
  for (const [row, nows] of groupBy(leftAfter(), rowOf))
    pair(likeliestFirst(olds.get(row) ?? [], nows).filter(([old, now]) => overlapAcross(old, now)));
  return earlier;
}

/**
 * Where to measure an element's earlier self. A padded box is not comparable with a painted one, so an element that
 * has stayed in its place is measured over the same pieces on both sides.
 */
export function partsBefore(old: PageElement, now: PageElement): Box[] {
  const areaOf = (box?: Box) => (box ? box.width * box.height : 0);
  const isNested = areaOf(intersect(old.box, now.box)) > 0.9 * Math.min(areaOf(old.box), areaOf(now.box));
  return old.padded && isNested && now.parts.length ? now.parts : old.parts;
}

const rowOf: Key = ({ kind, box }) => `${kind} ${Math.round(box.y)}`;
const overlapAcross = ({ box: a }: PageElement, { box: b }: PageElement) => a.x < b.x + b.width && b.x < a.x + a.width;

/** Equal numbers of alike elements keep their order, however far the page has shifted them. */
function likeliestFirst<T extends PageElement>(olds: T[], nows: T[]): (readonly [T, T])[] {
  if (olds.length === nows.length || Math.min(olds.length, nows.length) > MOST_TO_SEARCH) {
    const [first, second] = [olds, nows].map((side) =>
      [...side].sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x),
    );
    return first.slice(0, second.length).map((old, i) => [old, second[i]]);
  }
  const distance = ([{ box: a }, { box: b }]: readonly [T, T]) => Math.hypot(a.x - b.x, a.y - b.y);
  return olds.flatMap((old) => nows.map((now) => [old, now] as const)).sort((a, b) => distance(a) - distance(b));
}
