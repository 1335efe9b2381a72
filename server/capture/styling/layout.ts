import type { Box } from '../../../common/geometry/types';
import type { StyleTree } from './tree';

/** A run of text, or an element that paints something. Boxes are in CSS pixels of its frame. */
export interface Piece {
  box: Box;
  /** It is the changed element, or lies in it. */
  isOwn: boolean;
  /** The number of lines of a text. It is 0 for an element. */
  lines: number;
  /** How many pixels of its width and height are clipped where no one can scroll down to them. */
  clipped: number;
  /** Pieces with the same number scroll together. */
  scroller: number;
}

export interface Layout {
  /** The element itself comes first. */
  pieces: Piece[];
  /** The height of the frame's viewport. */
  fold: number;
}

/**
 * Runs in the page. Measures the pieces near an element without and with a style sheet. It does not yield in between,
 * so nothing that the page changes by itself is taken for the sheet's doing.
 */
export function readLayouts(subject: Element, createTree: () => StyleTree, css: string): [Layout, Layout] {
  const tree = createTree();
  const { styleOf, boxOf } = tree;
  const isRoot = (element: Element) => element === document.documentElement || element === document.body;
  const paints = (element: Element) =>
    element.matches('img, svg, video, canvas, iframe, input, select, textarea') ||
    tree.fillOf(element) > 0 ||
    styleOf(element).backgroundImage !== 'none' ||
    parseFloat(styleOf(element).borderLeftWidth) > 0;

  const middle = boxOf(subject).y;
  const isNear = ({ x, y, width, height }: Box) =>
    Math.min(width, height) > 1 &&
    x < innerWidth &&
    x + width > 0 &&
    y < middle + 2 * innerHeight &&
    y + height > middle - 2 * innerHeight;
  const elements = tree.allElements();
  const roots = [document, ...elements.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const others = elements
    .filter((element) => (tree.isBoxless(element) || isNear(boxOf(element))) && tree.isDrawn(element))
    .flatMap((holder) => {
      const isPiece = holder !== subject && !isRoot(holder) && paints(holder);
      const nodes = [...(isPiece ? [holder] : []), ...(tree.isBoxless(holder) ? [] : tree.ownTexts(holder))];
      return nodes.filter((node) => isNear(boxOf(node))).map((node) => ({ node, holder }));
    });

  const scrollers: (Element | undefined)[] = [];
  const watched = [{ node: subject as Node, holder: subject }, ...others].map(({ node, holder }) => {
    const line = tree.lineage(holder);
    const pinned = line.findIndex((each) => styleOf(each).position === 'fixed');
    const above = line.slice(node === holder ? 1 : 0, pinned < 0 ? undefined : pinned + 1);
    const clips = above.filter((each) => !isRoot(each) && styleOf(each).overflow !== 'visible');
    const scroller = clips.find((each) => /auto|scroll/.test(styleOf(each).overflowY)) ?? line[pinned];
    if (!scrollers.includes(scroller)) scrollers.push(scroller);
    return { node, clips, isOwn: line.includes(subject), isPinned: pinned >= 0, scroller: scrollers.indexOf(scroller) };
  });

  const beyond = (start: number, size: number, from: number, length: number) =>
    Math.min(size, Math.max(0, from - start) + Math.max(0, start + size - from - length));
  const isLocked = [document.documentElement, document.body].some((each) => styleOf(each).overflowY === 'hidden');

  function clippedOf({ boxOf }: StyleTree, { node, clips, isPinned }: (typeof watched)[number]): number {
    const box = boxOf(node);
    let across = beyond(box.x, box.width, 0, document.documentElement.clientWidth);
    let down = 0;
    let scrolls = false;
    for (const clip of clips) {
      const { x, y, width, height } = boxOf(clip);
      const { overflowX, overflowY } = styleOf(clip);
      scrolls ||= /auto|scroll/.test(overflowY);
      if (overflowX !== 'visible') across = Math.max(across, beyond(box.x, box.width, x, width));
      if (overflowY !== 'visible' && !scrolls) down = Math.max(down, beyond(box.y, box.height, y, height));
    }
    if (!scrolls && (isLocked || isPinned)) down = Math.max(down, beyond(box.y, box.height, 0, innerHeight));
    // The text of an input is no node, so it cannot be a piece of its own.
    return across + down + (node instanceof HTMLInputElement ? node.scrollWidth - node.clientWidth : 0);
  }

  function measure(): Layout {
    // Until a transition ends, styles and boxes are still those from before the change.
    for (const each of roots.flatMap((root) => root.getAnimations())) {
      if (each instanceof CSSTransition) each.finish();
    }
    const now = createTree();
    const pieces = watched.map((each) => {
      const { node, isOwn, scroller } = each;
      const lines = now.isElement(node) ? 0 : new Set(now.linesOf(node).map(({ y }) => Math.round(y))).size;
      return { box: now.boxOf(node), isOwn, scroller, lines, clipped: clippedOf(now, each) };
    });
    return { pieces, fold: innerHeight };
  }

  const before = measure();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  const after = measure();
  document.adoptedStyleSheets.pop();
  return [before, after];
}
