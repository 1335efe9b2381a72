import type { Colours } from './colours';
import type { Surfaces } from './surfaces';
import type { Tools } from './tools';
import type { Tree } from './tree';

export type Paint = ReturnType<typeof createPaint>;

/** Tells a box that can be seen from one that only takes up room. */
export function createPaint({ memo, around }: Tools, tree: Tree, colours: Colours, surfaces: Surfaces) {
  const { styleOf, boxOf, parentOf } = tree;
  const { parse, showsOn } = colours;
  const SIDES = ['top', 'right', 'bottom', 'left'];
  const COLOURS = /[a-z]+\([^)]*\)/g;

  const pseudosOf = memo((element: Element) =>
    ['::before', '::after']
      .map((name) => getComputedStyle(element, name))
      .filter(({ content }) => content !== 'none' && content !== 'normal')
      .filter(({ display, opacity }) => display !== 'none' && opacity !== '0'),
  );

  function bordersOf(style: CSSStyleDeclaration, shows: (css: string) => boolean): number {
    if (style.borderStyle === 'none') return 0;
    const valueOf = (side: string, part: string) => style.getPropertyValue(`border-${side}-${part}`);
    return SIDES.filter((side) => parseFloat(valueOf(side, 'width')) && shows(valueOf(side, 'color'))).length;
  }

  /** One or two borders are rules beside the content, and do not enclose it. */
  function drawsBox(style: CSSStyleDeclaration, shows: (css: string) => boolean): boolean {
    const { fill, hasImage } = colours.backgroundOf(style);
    if (hasImage || (fill[3] && shows(style.backgroundColor)) || bordersOf(style, shows) > 2) return true;
    const { boxShadow } = style;
    const lengths = boxShadow.split(COLOURS).slice(1);
    // A shadow that has only an offset is a rule too.
    const hasShadow = boxShadow
      .match(COLOURS)
      ?.some((css, i) => /px \S+px (?!0px 0px)\S+px \S+px/.test(lengths[i]) && shows(css));
    return hasShadow || (style.outlineStyle !== 'none' && style.outlineWidth !== '0px' && shows(style.outlineColor));
  }

  const showsAtAll = (css: string) => showsOn(parse(css), undefined);

  /** A ::before or ::after that is stretched over the element, and stands in for its background. */
  const hasPseudoBackground = memo((element: Element) =>
    pseudosOf(element).some(
      (pseudo) =>
        pseudo.position === 'absolute' &&
        parseFloat(pseudo.width) > 0.7 * boxOf(element).width &&
        parseFloat(pseudo.height) > 0.7 * boxOf(element).height &&
        drawsBox(pseudo, showsAtAll),
    ),
  );

  /** Whether more than its ancestors' colours lies behind it, as when a white button stands on a photo. */
  function standsOnOther(element: Element): boolean {
    for (let each = parentOf(element); each; each = parentOf(each)) {
      if (hasPseudoBackground(each)) return true;
      if (colours.background(each).fill[3] === 1) break;
    }
    const { x, y, width, height } = boxOf(element);
    return surfaces({ x: x + width / 2, y: y + height / 2, width: 1, height: 1 }).some(
      ({ element: other, cover }) =>
        cover !== 'words' &&
        !tree.holds(other, element) &&
        !tree.holds(element, other) &&
        boxOf(other).height >= height,
    );
  }

  const showsBy = (element: Element) => (css: string) =>
    showsOn(parse(css), colours.groundOf(parentOf(element))) || (showsAtAll(css) && standsOnOther(element));

  /** Whether its whole box stands out from what is behind it. */
  const isPainted = memo(
    (element: Element) =>
      !tree.isBoxless(element) &&
      (drawsBox(styleOf(element), showsBy(element)) ||
        (styleOf(element).position !== 'static' && hasPseudoBackground(element))),
  );

  /** Text and the paint around it that are seen as one thing. A word on a panel or a bar is not. */
  const isBadge = memo((element: Element): boolean => {
    if (!isPainted(element) || /^table-(?!cell)/.test(tree.displayOf(element))) return false;
    if (tree.displayOf(element) === 'table-cell') {
      // The lines and bands of a table belong to no one cell.
      const neighbour = element.previousElementSibling ?? element.nextElementSibling;
      const { fill } = colours.background(element);
      if (!fill[3] || !neighbour || colours.background(neighbour).fill === fill) return false;
    }
    const box = boxOf(element);
    const text = around(tree.textsOf(element, () => true).map(boxOf));
    const em = parseFloat(styleOf(element).fontSize);
    return Boolean(
      text && box.height - text.height <= 4 * em && box.width - text.width <= Math.max(10 * em, text.width),
    );
  });

  /** An icon from a font or a style sheet. */
  const hasGlyph = (element: Element) =>
    pseudosOf(element).some(
      (pseudo) => !/^"\s*"$/.test(pseudo.content) || drawsBox(pseudo, showsAtAll) || bordersOf(pseudo, showsAtAll) > 0,
    );
  const hasBorder = (element: Element) => bordersOf(styleOf(element), showsBy(element)) > 0;

  return { pseudosOf, isPainted, isBadge, hasGlyph, hasBorder };
}
