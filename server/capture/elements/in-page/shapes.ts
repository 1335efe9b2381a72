import type { Box } from '../../../../common/geometry/types';
import type { ElementKind } from '../../../../common/pages/elements';
import type { Clips } from './clips';
import type { Paint } from './paint';
import type { Tools } from './tools';
import type { Tree } from './tree';

/** The box inside an element's border and padding, allowing for a scale. */
export function contentBoxOf({ styleOf, boxOf }: Tree, element: Element): Box & { scaleX: number; scaleY: number } {
  const [style, box] = [styleOf(element), boxOf(element)];
  const { offsetWidth, offsetHeight } = element as HTMLElement;
  // The sizes before scaling are rounded to whole pixels.
  const ratio = (drawn: number, laidOut: number) => (laidOut && Math.abs(drawn - laidOut) >= 1 ? drawn / laidOut : 1);
  const [scaleX, scaleY] = [ratio(box.width, offsetWidth), ratio(box.height, offsetHeight)];
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map(
    (side) =>
      parseFloat(style.getPropertyValue(`padding-${side}`)) +
      parseFloat(style.getPropertyValue(`border-${side}-width`)),
  );
  return {
    x: box.x + left * scaleX,
    y: box.y + top * scaleY,
    width: box.width - (left + right) * scaleX,
    height: box.height - (top + bottom) * scaleY,
    scaleX,
    scaleY,
  };
}

/** Gives the boxes that an element paints. They do not overlap. */
export function createShaper(tools: Tools, tree: Tree, paint: Paint, clips: Clips) {
  const { around, intersect } = tools;
  const { boxOf, styleOf, isInline } = tree;
  /** The browser draws what is in these. */
  const OPAQUE = /^(img|svg|video|audio|canvas|iframe|frame|embed|object|input|select|textarea|progress|meter|hr)$/;
  const isClosed = (element: Element) =>
    OPAQUE.test(element.localName) ||
    (element as SVGElement).ownerSVGElement ||
    (element.localName.includes('-') && !tree.nodesOf(element).length);
  const areaOf = (boxes: Box[]) => boxes.reduce((sum, { width, height }) => sum + width * height, 0);

  function union(boxes: Box[]): Box[] {
    const whole = around(boxes);
    if (!whole || boxes.length === 1) return whole ? [whole] : [];
    const knives = boxes.flatMap((box) => (around([box]) ? { box } : []));
    return tools.split(tools, whole, knives, () => true).flatMap(({ box, within }) => (within.length ? box : []));
  }

  function closedBoxOf(element: Element): Box {
    if ((element as SVGElement).ownerSVGElement || paint.isPainted(element) || paint.hasBorder(element))
      return boxOf(element);
    const { x, y, width, height } = tools.contentBoxOf(tree, element);
    const { naturalWidth, naturalHeight } = element as HTMLImageElement;
    const { objectFit, objectPosition } = styleOf(element);
    if (!naturalWidth || objectFit !== 'contain' || objectPosition !== '50% 50%') return { x, y, width, height };
    const scale = Math.min(width / naturalWidth, height / naturalHeight);
    const size = { width: naturalWidth * scale, height: naturalHeight * scale };
    return { x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size };
  }

  /** The lines of a block count as one box. Those of a run in a block do not, or it would take in its neighbours. */
  function wordsOf(element: Element, texts: Node[]): Box[] {
    if (isInline(element)) return texts.flatMap(tree.linesOf);
    const words = around(texts.map(boxOf));
    // Letters may be set higher than their line.
    const line = words && { ...boxOf(element), x: words.x, width: words.width };
    return words ? [(words.height < 2 * line!.height && intersect(words, line!)) || words] : [];
  }

  /** An inline box is one line high, even around a picture. */
  const ownBoxesOf = (element: Element) =>
    isInline(element) ? [...tree.linesOf(element), ...tree.childrenOf(element).flatMap(inkOf)] : [boxOf(element)];

  function inkOf(element: Element): Box[] {
    const isDrawn = tree.isDrawn(element);
    if (isClosed(element)) return isDrawn ? [closedBoxOf(element)] : [];
    if (isDrawn && paint.isPainted(element)) return ownBoxesOf(element);
    const hasWords = isDrawn && tree.ownTexts(element).length > 0;
    const ink = [
      ...(hasWords ? wordsOf(element, tree.textsOf(element, isShownRun)) : []),
      ...tree.childrenOf(element).flatMap(inkOf),
    ];
    if (isDrawn && !around(ink)) {
      if (paint.hasGlyph(element)) ink.push(closedBoxOf(element));
      else if (element.matches('[contenteditable]') && paint.hasBorder(element)) ink.push(boxOf(element));
    }
    return clipped(element, ink);
  }
  const isShownRun = (element: Element) => isInline(element) && !isClosed(element) && tree.isDrawn(element);
  const blocksIn = (element: Element): Element[] =>
    tree.childrenOf(element).flatMap((child) => (isShownRun(child) ? blocksIn(child) : child));

  /** Its words, and with `deep` those of the blocks in it too. */
  function textOf(element: Element, deep: boolean): Box[] {
    if (isClosed(element) || !tree.isDrawn(element)) return [];
    const inner = deep ? blocksIn(element).flatMap((block) => textOf(block, true)) : [];
    return clipped(element, [...wordsOf(element, tree.textsOf(element, isShownRun)), ...inner]);
  }

  function clipped(element: Element, boxes: Box[]): Box[] {
    const clip = clips.ownClipOf(element);
    return clip ? boxes.flatMap((box) => intersect(box, clip) ?? []) : boxes;
  }

  return function shapeOf(element: Element, kind?: ElementKind): Box[] {
    if (kind === 'image' && !isClosed(element)) return tree.isDrawn(element) ? [boxOf(element)] : [];
    if (kind === 'text' || kind === 'heading') {
      const isBadge = tree.isDrawn(element) && paint.isBadge(element);
      return union(isBadge ? ownBoxesOf(element) : textOf(element, kind === 'heading'));
    }
    const ink = union(inkOf(element));
    const whole = around(ink);
    // The gap between a control's icon and its words is part of it.
    const isCompact = kind && whole && tree.linesOf(element).length === 1 && areaOf([whole]) < 1.5 * areaOf(ink);
    return isCompact ? [whole] : ink;
  };
}
