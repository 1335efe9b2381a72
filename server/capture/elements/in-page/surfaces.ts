import type { Box } from '../../../../common/geometry/types';
import type { Colours } from './colours';
import type { Tools } from './tools';
import type { Tree } from './tree';

/** Something that is painted over an area. */
export interface Surface {
  element: Element;
  box: Box;
  /** A tint leaves what is under it in play. Words take the attention from a picture, although it shows between them. */
  cover: 'opaque' | 'tint' | 'words';
}

export type Surfaces = (box: Box) => Surface[];

/** Indexes the backgrounds, pictures and words of the elements in view. */
export function findSurfaces(tools: Tools, tree: Tree, colours: Colours, inView: Element[], area: Box): Surfaces {
  const { styleOf, boxOf } = tree;
  const isPinned = tree.inherited(false, (element, pinned) => pinned || styleOf(element).position === 'fixed');

  function coverOf(element: Element): Surface['cover'] | undefined {
    const style = styleOf(element);
    const { fill, hasImage } = colours.background(element);
    const isMedia = /^(img|svg|video|canvas|iframe|frame|embed|object)$/.test(element.localName);
    const blurs = style.backdropFilter.includes('blur');
    if (!(isMedia || hasImage || blurs || fill[3])) return undefined;
    // Pictures may be see-through. Decorations of that kind let clicks through too, or the page could not be used.
    // A drawing in the page itself, such as a chart, has no ground of its own.
    const isSolidPicture =
      ((isMedia && element.localName !== 'svg') || (hasImage && !/rgba\(| \/ /.test(style.backgroundImage))) &&
      style.pointerEvents !== 'none';
    const alpha = (isSolidPicture || blurs ? 1 : fill[3]) * tree.opacityOf(element);
    // A scrim pinned over the page, behind a dialog, hides it although it is only a tint.
    return alpha >= (isPinned(element) ? 0.25 : 0.85) && style.mixBlendMode === 'normal' ? 'opaque' : 'tint';
  }

  const surfaces: Surface[] = [];
  function add(element: Element, cover: Surface['cover'], whole: Box | undefined): void {
    const box = whole && tools.intersect(whole, area);
    if (box && tree.isDrawn(element)) surfaces.push({ element, box, cover });
  }
  for (const element of inView) {
    if ((element as SVGElement).ownerSVGElement) continue;
    const cover = coverOf(element);
    const boxes = cover && tree.isInline(element) ? tree.linesOf(element) : [boxOf(element)];
    if (cover) for (const box of boxes) add(element, cover, box);
    if (cover !== 'opaque' && tree.ownTexts(element).length)
      add(element, 'words', tools.around(tree.textsOf(element, tree.isInline).map(boxOf)));
  }
  const grid = tools.createGrid(tools, surfaces);
  return (box) => {
    const inside = tools.intersect(box, area);
    return inside ? grid(inside) : [];
  };
}
