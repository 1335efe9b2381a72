import type { Box } from '../../../common/geometry/types';

export type Tree = ReturnType<typeof createTree>;

/** The document as it is drawn, through open shadow roots and slots. Boxes are relative to the viewport. */
export function createTree() {
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots)
    for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) roots.push(shadowRoot);

  const styles = new Map<Element, CSSStyleDeclaration>();
  const styleOf = (element: Element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element)!;

  const parentOf = (element: Element): Element | undefined =>
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

  function nodesOf(element: Element): Node[] {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
  }

  const childrenOf = (element: Element) =>
    nodesOf(element).filter((node): node is Element => node instanceof Element && styleOf(node).display !== 'none');

  /** From the element itself up to the root. */
  function lineage(element: Element): Element[] {
    const line = [element];
    for (let parent = parentOf(element); parent; parent = parentOf(parent)) line.push(parent);
    return line;
  }

  const isInline = (element: Element) => /^(inline|contents)$/.test(styleOf(element).display);
  /** Such as a slot. */
  const isBoxless = (element: Element) => styleOf(element).display === 'contents';
  const ownTexts = (element: Element): Node[] =>
    nodesOf(element).flatMap((node) => {
      if (node instanceof Element) return isBoxless(node) ? ownTexts(node) : [];
      return node instanceof Text && node.data.trim() ? node : [];
    });

  /** The text nodes of an element, and of the descendants reached through those that `enter` accepts. */
  const textsOf = (element: Element, enter: (child: Element) => boolean): Node[] => [
    ...ownTexts(element),
    ...childrenOf(element).flatMap((child) => (enter(child) ? textsOf(child, enter) : [])),
  ];

  function boxOf(node: Node): Box {
    const range = new Range();
    if (!(node instanceof Element)) range.selectNodeContents(node);
    const { x, y, width, height } = (node instanceof Element ? node : range).getBoundingClientRect();
    return { x, y, width, height };
  }

  /** The box around boxes, leaving out those of a pixel or less, which is how text for screen readers is hidden. */
  function around(boxes: Box[]): Box | undefined {
    const [first, ...others] = boxes.filter(({ width, height }) => width > 1 && height > 1);
    return others.reduce((a, b) => {
      const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      return {
        x,
        y,
        width: Math.max(a.x + a.width, b.x + b.width) - x,
        height: Math.max(a.y + a.height, b.y + b.height) - y,
      };
    }, first);
  }

  const opacityOf = (element: Element) =>
    lineage(element).reduce((product, each) => product * Number(styleOf(each).opacity), 1);

  /** The alpha of the background's colour. */
  function fillOf(element: Element): number {
    const { backgroundColor, backgroundClip } = styleOf(element);
    return backgroundClip === 'text' ? 0 : Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1);
  }

  /** Drawn, though perhaps clipped or covered. */
  function isDrawn(element: Element): boolean {
    const boxed = lineage(element).find((each) => !isBoxless(each)) ?? element;
    return styleOf(element).visibility === 'visible' && boxed.checkVisibility() && opacityOf(element) > 0.05;
  }

  return {
    roots,
    styleOf,
    childrenOf,
    lineage,
    isInline,
    isBoxless,
    ownTexts,
    textsOf,
    boxOf,
    around,
    opacityOf,
    fillOf,
    isDrawn,
  };
}
