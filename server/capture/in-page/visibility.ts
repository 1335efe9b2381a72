import type * as geometry from '../../../common/geometry/boxes';
import type { Box } from '../../../common/geometry/types';
import type { Tree } from './tree';

/** Whether an element hides what lies under its box. */
export function isOpaque({ styleOf, fillOf, opacityOf, lineage }: Tree, element: Element): boolean {
  const style = styleOf(element);
  // Pictures may be see-through. Decorations of that kind let clicks through too, or the page could not be used.
  const isPicture =
    style.pointerEvents !== 'none' &&
    style.backgroundClip !== 'text' &&
    (element.matches('img, svg, video, canvas, iframe') || !/^none|rgba\(| \/ /.test(style.backgroundImage));
  const paint = isPicture || style.backdropFilter.includes('blur') ? 1 : fillOf(element);
  if (!paint || style.mixBlendMode !== 'normal') return false;
  // A tint over a picture leaves it in play. A scrim pinned over the page, behind a dialog, does not.
  const isScrim = lineage(element).some((each) => styleOf(each).position === 'fixed');
  return paint * opacityOf(element) >= (isScrim ? 0.25 : 0.85);
}

/**
 * Finds what shows of an element by cutting its boxes along every edge that might hide a piece,
 * and asking the browser what lies on top at the middle of each piece. It scrolls, so measure boxes first.
 */
export function createProbe(
  tree: Tree,
  { intersect, contains }: Pick<typeof geometry, 'intersect' | 'contains'>,
  covers: Map<Element, Box>,
) {
  const start = { left: scrollX, top: scrollY };
  const scrollDown = (distance: number) => {
    if (scrollY !== start.top + distance) scrollTo({ ...start, top: start.top + distance, behavior: 'instant' });
  };
  // Hit tests pass over elements that ignore the pointer, which are seen all the same.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { pointer-events: auto !important; scroll-snap-type: none !important }');
  for (const root of tree.roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];

  function cut(box: Box, knife: Box): Box[] {
    const inner = intersect(box, knife);
    if (!inner) return [box];
    const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
    return [
      inner,
      { ...box, height: inner.y - box.y },
      { ...box, y: bottom, height: box.y + box.height - bottom },
      { ...inner, x: box.x, width: inner.x - box.x },
      { ...inner, x: right, width: box.x + box.width - right },
    ].filter(({ width, height }) => width > 0.01 && height > 0.01);
  }

  /** From the top down. */
  const stackAt = (root: Document | ShadowRoot, x: number, y: number): Element[] =>
    root
      .elementsFromPoint(x, y)
      .filter((element) => element.getRootNode() === root)
      .flatMap((element) => (element.shadowRoot ? [...stackAt(element.shadowRoot, x, y), element] : element));

  /** Makes the cuts now, and returns the function that tests the pieces. */
  function prepare(element: Element, boxes: Box[], ownsContent: boolean): () => Box[] {
    const line = tree.lineage(element);
    const isOwn = (other: Element) => (ownsContent ? tree.lineage(other).includes(element) : other === element);
    const knives = line.filter((each) => tree.styleOf(each).overflow !== 'visible').map(tree.boxOf);
    for (const [other, box] of covers) if (boxes.some((own) => intersect(own, box)) && !isOwn(other)) knives.push(box);
    const pieces = knives.reduce((all, knife) => all.flatMap((piece) => cut(piece, knife)), boxes);
    const top = tree.boxOf(element).y;

    function shows(piece: Box): boolean {
      const [x, y] = [piece.x + piece.width / 2, piece.y + piece.height / 2];
      // Hit tests work only in the viewport. Where the element lies after scrolling allows for its being sticky.
      scrollDown(Math.floor(y / innerHeight) * innerHeight);
      const shift = tree.isBoxless(element) ? start.top - scrollY : tree.boxOf(element).y - top;
      const stack = stackAt(document, x, Math.min(y + shift, innerHeight - 1));
      const depth = stack.findIndex(isOwn);
      // An element that is also further down is on top only by a ::before or ::after.
      const hides = (other: Element) =>
        covers.has(other) && contains(covers.get(other)!, x, y) && stack.lastIndexOf(other) < depth;
      return depth >= 0 && !stack.slice(0, depth).some(hides);
    }
    return () => {
      const shown = pieces.filter(shows);
      return shown.length === pieces.length ? boxes : shown;
    };
  }

  function restore(): void {
    scrollDown(0);
    for (const root of tree.roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  }

  return { prepare, restore };
}
