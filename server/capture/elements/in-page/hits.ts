import type { Tree } from './tree';

/** Asks the browser what lies at a point. It may scroll, so measure all boxes first, and call `restore` last. */
export function createHitTester(tree: Tree, all: Element[]) {
  const start = { left: scrollX, top: scrollY };
  const sheet = new CSSStyleSheet();
  let roots: (Document | ShadowRoot)[] | undefined;

  function scrollDown(distance: number): void {
    if (scrollY !== start.top + distance) scrollTo({ ...start, top: start.top + distance, behavior: 'instant' });
  }

  const stackIn = (root: Document | ShadowRoot, x: number, y: number): Element[] =>
    root
      .elementsFromPoint(x, y)
      .filter((element) => element.getRootNode() === root)
      .flatMap((element) => (element.shadowRoot ? [...stackIn(element.shadowRoot, x, y), element] : element));

  /** From the top down, at a point of `element` as it was measured. */
  function stackAt(element: Element, x: number, y: number): Element[] {
    if (!roots) {
      // Hit tests pass over elements that ignore the pointer or are inert, which are seen all the same.
      sheet.replaceSync(
        '* { pointer-events: auto !important; interactivity: auto !important; scroll-snap-type: none !important }',
      );
      roots = [document, ...all.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
      for (const root of roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
    // Hit tests work only in the viewport. Where the element lies after scrolling allows for its being sticky.
    scrollDown(Math.floor(y / innerHeight) * innerHeight);
    const shift = tree.isBoxless(element)
      ? start.top - scrollY
      : element.getBoundingClientRect().y - tree.boxOf(element).y;
    return stackIn(document, x, Math.min(y + shift, innerHeight - 1));
  }

  function restore(): void {
    scrollDown(0);
    for (const root of roots ?? []) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  }

  return { stackAt, restore };
}
