/** What scrolls through a page's content: the document, or a pane in it. Lengths are in CSS pixels. */
export interface Pane {
  /** Its rows in the viewport. */
  top: number;
  bottom: number;
  width: number;
  /** How far it can scroll. */
  range: number;
}

export type Scroller = ReturnType<typeof createScroller>;

export function createScroller(inView: Element[]) {
  const root = document.scrollingElement ?? document.documentElement;
  const rangeOf = (element: Element) => element.scrollHeight - element.clientHeight;
  function paneOf(element: Element): Pane {
    const range = rangeOf(element);
    if (element === root) return { top: 0, bottom: visualViewport!.height, width: innerWidth, range };
    const top = element.getBoundingClientRect().top + element.clientTop;
    const bottom = Math.min(top + element.clientHeight, visualViewport!.height);
    return { top: Math.max(top, 0), bottom, width: element.clientWidth, range };
  }
  const areaOf = ({ top, bottom, width }: Pane) => (bottom - top) * width;
  /** A body's overflow is the viewport's, unless the root has its own. */
  const scrollsItself = (element: Element) =>
    element !== document.documentElement &&
    (element !== document.body || getComputedStyle(document.documentElement).overflowY !== 'visible') &&
    rangeOf(element) > 1 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    !element.matches('textarea, select') &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  // An app's document may overflow by a little. A menu or a list in a card is too small to be the page's content.
  const panes = rangeOf(root) > innerHeight / 4 ? [] : inView.filter(scrollsItself);
  const [element = root] = panes
    .filter((each) => rangeOf(each) > rangeOf(root) && areaOf(paneOf(each)) > (innerWidth * innerHeight) / 4)
    .sort((a, b) => areaOf(paneOf(b)) - areaOf(paneOf(a)));

  const start = element.scrollTop;
  /** An animation changes a style without a change to the document, which the page's scripts might answer. */
  const override = (target: Element, style: Keyframe) => target.animate([style, style], { fill: 'forwards' });
  const overrides = [override(element, { scrollSnapType: 'none' })];
  const places = new Map<Element, number>();
  const hidden = new Set<Element>();
  let travelled = 0;
  // A reversed column, as in a chat, counts its offsets from its end.
  element.scrollTo({ top: -element.scrollHeight, behavior: 'instant' });

  return {
    pane: paneOf(element),
    /** Gives how far it went. The offset cannot tell, since the browser shifts it when content above changes size. */
    advance(pixels: number): number {
      const offset = () => (element === root ? visualViewport!.pageTop : element.scrollTop);
      const before = offset();
      element.scrollBy({ top: pixels, behavior: 'instant' });
      travelled += offset() - before;
      return offset() - before;
    },
    /** A bar that is pinned to the screen would cover other content on every screenful, so it shows where it is first seen. */
    hideRepeatedBars(inView: Element[]): void {
      for (const each of inView) {
        if (hidden.has(each) || !/fixed|sticky/.test(getComputedStyle(each).position)) continue;
        const { top, height } = each.getBoundingClientRect();
        if (height > innerHeight / 2 || !each.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        const place = places.get(each) ?? places.set(each, top + travelled).get(each)!;
        if (Math.abs(top + travelled - place) < 2) continue;
        hidden.add(each);
        overrides.push(override(each, { opacity: 0, visibility: 'hidden' }));
      }
    },
    restore(): void {
      element.scrollTo({ top: start, behavior: 'instant' });
      for (const each of overrides) each.cancel();
    },
  };
}
