import type { Box } from '../../../../common/geometry/types';
import type { Tools } from './tools';

export type Tree = ReturnType<typeof createTree>;

/** Every element in document order, with those of an open shadow root after their host. */
export function allElements(): Element[] {
  const all: Element[] = [];
  (function collect(root: Document | ShadowRoot) {
    for (const element of root.querySelectorAll('*')) {
      all.push(element);
      if (element.shadowRoot) collect(element.shadowRoot);
    }
  })(document);
  return all;
}

/** The document as it is drawn at one moment, through open shadow roots and slots. Boxes are relative to the viewport. */
export function createTree({ memo }: Pick<Tools, 'memo'>) {
  const styleOf = memo((element: Element) => getComputedStyle(element));
  const displayOf = memo((element: Element) => styleOf(element).display);
  const isInline = (element: Element) => /^(inline|contents)$/.test(displayOf(element));
  /** Such as a slot. */
  const isBoxless = (element: Element) => displayOf(element) === 'contents';

  const parentOf = memo(
    (element: Element): Element | undefined =>
      element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host,
  );
  const nodesOf = memo((element: Element): Node[] => {
    const nodes = element.localName === 'slot' ? ((element as HTMLSlotElement).assignedNodes?.() ?? []) : [];
    if (!nodes.length)
      for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling) nodes.push(node);
    return nodes;
  });
  const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
  const childrenOf = memo((element: Element) =>
    nodesOf(element)
      .filter(isElement)
      .filter((child) => displayOf(child) !== 'none'),
  );

  /** Whether `inner` is `outer` or lies in it. */
  function holds(outer: Element, inner: Element | undefined): boolean {
    while (inner && inner !== outer) inner = parentOf(inner);
    return inner === outer;
  }

  /** A value that follows from the element and its parent's value. */
  function inherited<T>(initial: T, derive: (element: Element, ofParent: T) => T): (element?: Element) => T {
    const valueOf = memo((element?: Element): T => (element ? derive(element, valueOf(parentOf(element))) : initial));
    return valueOf;
  }

  const ownTexts = memo((element: Element): Node[] =>
    nodesOf(element).flatMap((node) => {
      if (isElement(node)) return isBoxless(node) ? ownTexts(node) : [];
      return node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim() ? node : [];
    }),
  );

  /** The text nodes of an element, and of the descendants reached through those that `enter` accepts. */
  const textsOf = (element: Element, enter: (child: Element) => boolean): Node[] => [
    ...ownTexts(element),
    ...childrenOf(element).flatMap((child) => (enter(child) ? textsOf(child, enter) : [])),
  ];

  const range = new Range();
  const measurable = (node: Node) => (isElement(node) ? node : (range.selectNodeContents(node), range));
  const plain = ({ x, y, width, height }: DOMRect): Box => ({ x, y, width, height });
  const boxOf = memo((node: Node) => plain(measurable(node).getBoundingClientRect()));
  /** One box for each line that it runs over. */
  const linesOf = (node: Node) => [...measurable(node).getClientRects()].map(plain);

  const opacityOf = inherited(1, (element, opacity) => opacity * Number(styleOf(element).opacity));

  /** Drawn, though perhaps clipped or covered. */
  const isDrawn = memo((element: Element): boolean => {
    if (isBoxless(element)) return isDrawn(parentOf(element)!);
    return element.checkVisibility({ visibilityProperty: true }) && opacityOf(element) > 0.05;
  });

  return {
    styleOf,
    displayOf,
    isInline,
    isBoxless,
    parentOf,
    nodesOf,
    isElement,
    childrenOf,
    holds,
    inherited,
    ownTexts,
    textsOf,
    boxOf,
    linesOf,
    opacityOf,
    isDrawn,
  };
}
