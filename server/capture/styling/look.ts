import type { StyleTree } from './tree';

/** How a run of text is painted. Colours are as the browser computes them. */
export interface TextPaint {
  color: string;
  /** The background of a part, such as a badge, that lies between the text and the element. */
  fill?: string;
  /** With that of every ancestor. */
  opacity: number;
  /** As WCAG defines it: 24 px, or 18.66 px in bold. */
  isLarge: boolean;
}

/** The styles of an element that a change builds on. Lengths are in CSS pixels. */
export interface Look {
  isInline: boolean;
  isPositioned: boolean;
  /** Other words run before or after it. */
  isInSentence: boolean;
  fontSize: number;
  fontWeight: number;
  fill: string;
  hasPicture: boolean;
  hasBorder: boolean;
  radius: number;
  /** Top, right, bottom and left. */
  padding: number[];
  /** Top and bottom. Absent where either is `auto`. */
  margin?: number[];
  /** Those of its width, height and line height that do not follow its text. */
  fixedSizes: Record<string, number>;
  /** The properties that fade it and can be undone: first its own, then its parent's, and so on. */
  fades: string[][];
  /** The properties that its `style` attribute sets as important, which no style sheet can change. */
  locked: string[];
  /** `plain` where it has children, and their texts differ in neither size nor background. */
  parts: 'none' | 'plain' | 'mixed';
  texts: TextPaint[];
}

/** Runs in the page. */
export function readLook(element: Element, createTree: () => StyleTree): Look {
  const tree = createTree();
  /** A fade further up is that of a whole section. */
  const FADED_LEVELS = 4;
  const { styleOf, lineage, ownTexts, childrenOf } = tree;
  const style = styleOf(element);
  const pixels = (property: string) => {
    const value = element.computedStyleMap().get(property);
    return value instanceof CSSUnitValue && value.unit === 'px' ? value.value : undefined;
  };
  const descendantsOf = (parent: Element): Element[] => [parent, ...childrenOf(parent).flatMap(descendantsOf)];
  const holders = descendantsOf(element).filter(
    (each) => tree.isDrawn(each) && (tree.around(ownTexts(each).map(tree.boxOf)) ?? each.matches('input, select')),
  );
  const texts = holders.map((holder): TextPaint => {
    const { webkitTextFillColor, fill, fontSize, fontWeight } = styleOf(holder);
    const line = lineage(holder);
    const filled = line.slice(0, line.indexOf(element)).find((each) => tree.fillOf(each));
    return {
      color: holder instanceof SVGElement ? fill : webkitTextFillColor,
      fill: filled && styleOf(filled).backgroundColor,
      opacity: tree.opacityOf(holder),
      isLarge: parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24),
    };
  });
  function lockedOf(each: Element): string[] {
    const { style } = each as HTMLElement;
    return [...style].filter((property) => style.getPropertyPriority(property));
  }
  const fadesOf = (each: Element) =>
    [
      ...(Number(styleOf(each).opacity) < 1 ? ['opacity'] : []),
      ...(/opacity|grayscale|blur|brightness|(saturate|contrast)\(0/.test(styleOf(each).filter) ? ['filter'] : []),
    ].filter((property) => !lockedOf(each).includes(property));
  // No rule of the page reaches from a part of a shadow root to what is in it or around it.
  const isPart = element.getRootNode() !== document;
  const wrappers = isPart ? [element] : lineage(element).filter((each) => each.contains(element));
  const isMixed = texts.some(({ fill }) => fill) || new Set(holders.map((each) => styleOf(each).fontSize)).size > 1;
  const [top, bottom] = [pixels('margin-top'), pixels('margin-bottom')];
  const sizes = ['width', 'height', 'line-height'].map((property) => [property, pixels(property)] as const);
  const { fontSize, fontWeight } = styleOf(holders[0] ?? element);

  return {
    isInline: tree.isInline(element),
    isPositioned: style.position !== 'static',
    isInSentence: tree.isInline(element) && ownTexts(lineage(element)[1] ?? element).length > 0,
    fontSize: parseFloat(fontSize),
    fontWeight: Number(fontWeight),
    fill: style.backgroundColor,
    hasPicture: style.backgroundImage !== 'none',
    hasBorder: parseFloat(style.borderLeftWidth) > 0,
    radius: parseFloat(style.borderTopLeftRadius),
    padding: [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(parseFloat),
    margin: top === undefined || bottom === undefined ? undefined : [top, bottom],
    fixedSizes: Object.fromEntries(sizes.flatMap(([property, size]) => (size ? [[property, size]] : []))),
    fades: wrappers.slice(0, FADED_LEVELS).map(fadesOf),
    parts: isMixed ? 'mixed' : childrenOf(element).length && !isPart ? 'plain' : 'none',
    locked: lockedOf(element),
    texts,
  };
}
