import type { Tools } from './tools';

/** A way to name an element, with the places of the nearest others before and after it that it also matches. */
export interface Option {
  text: string;
  before: number;
  after: number;
}

/** Tells where a selector is unique without a query, which for every element of a page would take quadratic time. */
export function createCensus({ memo }: Tools, all: Element[]) {
  /** As in Playwright's selectors, a shadow root's children count as its host's. */
  const parentOf = (element: Element): Element | undefined =>
    element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

  // An element's descendants are those from its own place in `all` to that of its last one.
  const places = new Map(all.map((element, place) => [element, place]));
  const ends = all.map((_, place) => place);
  for (let place = all.length - 1; place > 0; place--) {
    const parent = places.get(parentOf(all[place])!)!;
    ends[parent] = Math.max(ends[parent], ends[place]);
  }

  /** An index is built when it is first used. */
  const indexBy = memo((keysOf: (element: Element) => string[]) => {
    const lists = memo<string, number[]>(() => []);
    all.forEach((element, place) => keysOf(element).forEach((key) => lists(key).push(place)));
    return (element: Element, key: string, text = key): Option => {
      const [list, place] = [lists(key), places.get(element)!];
      let [low, high] = [0, list.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (list[middle] < place) low = middle + 1;
        else high = middle;
      }
      return { text, before: list[low - 1] ?? -1, after: list[list[low] === place ? low + 1 : low] ?? Infinity };
    };
  });

  const isUnique = ({ before, after }: Option) => before < 0 && after === Infinity;
  const isUniqueIn = (scope: Element, { before, after }: Option) =>
    before <= places.get(scope)! && after > ends[places.get(scope)!];

  function firstDescendants(element: Element, count: number): Element[] {
    const start = places.get(element)! + 1;
    return all.slice(start, Math.min(start + count, ends[start - 1] + 1));
  }

  const positionsIn = memo((parent: ParentNode) => {
    const counts = new Map<string, number>();
    const next = (tag: string) => counts.set(tag, (counts.get(tag) ?? 0) + 1).get(tag)!;
    return new Map([...parent.children].map((child) => [child, next(child.localName)]));
  });

  /** Names an element by its position in its parent, whose selector is given. */
  function byPosition(element: Element, parentSelector: string): string {
    const parent = parentOf(element)!;
    const position = positionsIn(element.parentNode!).get(element)!;
    const step = `${parentSelector} > ${CSS.escape(element.localName)}:nth-of-type(${position})`;
    const isInShadow = element.parentNode !== parent;
    const cousins = parent.shadowRoot ? [...positionsIn(isInShadow ? parent : parent.shadowRoot)] : [];
    const hasTwin = cousins.some(([other, at]) => at === position && other.localName === element.localName);
    return hasTwin ? `:nth-match(${step}, ${isInShadow ? 2 : 1})` : step;
  }

  return { parentOf, indexBy, isUnique, isUniqueIn, firstDescendants, byPosition };
}
