import type { Box, Size } from '../../../common/geometry/types';
import type { PageElement } from '../../../common/pages/elements';
import type { Tools } from './tools';

export interface Survey {
  /** Those that show. */
  elements: PageElement[];
  /** One for each element asked about, with no parts if it does not show. */
  targets: Target[];
}

export interface Target extends PageElement {
  /** The selectors of the listed elements that it is, holds or lies in. It is not ranked against them. */
  kin: string[];
}

interface SurveyRequest {
  /** What the screenshot shows, in CSS pixels from the viewport's corner. */
  area: Size;
  /** Pixels of the screenshot for each CSS pixel. */
  zoom: number;
  targets: Element[];
}

export function survey(tools: Tools, { area, zoom, targets }: SurveyRequest): Survey {
  const { intersect } = tools;
  const tree = tools.createTree();
  const { boxOf, around, isInline, styleOf } = tree;
  const kinds = tools.classify(tree);
  const nameOf = tools.createNamer(tree);
  const frame = { x: 0, y: 0, ...area };

  /** Boxes that do not overlap. */
  function shapeOf(element: Element): Box[] {
    const kind = kinds.get(element);
    const own = boxOf(element);
    const isBare = !tree.fillOf(element) && !parseFloat(styleOf(element).borderLeftWidth);
    if ((kind === 'heading' || kind === 'text') && isBare) {
      // A block is as wide as its column, however short its text.
      const text = around(tree.textsOf(element, kind === 'text' ? isInline : () => true).map(boxOf));
      return text ? [intersect(text, own) ?? text] : [];
    }
    if (kind === 'image' || !isInline(element)) return [own];
    const lines = [...element.getClientRects()];
    if (lines.length > 1 && !element.firstElementChild) {
      return lines.map(({ x, y, width, bottom }, i) => ({
        x,
        y,
        width,
        height: Math.min(bottom, lines[i + 1]?.y ?? bottom) - y,
      }));
    }
    // An inline box is one line high, even around a picture.
    return [around([own, ...tree.childrenOf(element).flatMap(shapeOf)]) ?? own];
  }

  const shapes = new Map([...kinds.keys(), ...targets].map((element) => [element, shapeOf(element)]));
  const covers = new Map<Element, Box>();
  for (const element of tree.roots.flatMap((root) => [...root.querySelectorAll('*')])) {
    const box = intersect(boxOf(element), frame);
    if (!box) continue;
    // Words over a picture take the attention there, although the picture shows between the letters.
    const words = kinds.get(element) !== 'image' && tree.textsOf(element, isInline).length > 0 && shapes.get(element);
    const cover = tools.isOpaque(tree, element) ? box : words && around(words);
    if (cover && tree.isDrawn(element)) covers.set(element, cover);
  }

  const probe = tools.createProbe(tree, tools, covers);
  const parts = new Map<Element, Box[]>();
  try {
    const tests = [...shapes].map(([element, shape]) => {
      const boxes = around(shape) && tree.isDrawn(element) ? shape.flatMap((box) => intersect(box, frame) ?? []) : [];
      // What stands on a background picture covers it, as it would an <img>.
      const isBackdrop = kinds.get(element) === 'image' && styleOf(element).backgroundImage.includes('url(');
      return [element, boxes.length ? probe.prepare(element, boxes, !isBackdrop) : () => []] as const;
    });
    for (const [element, test] of tests) parts.set(element, test());
  } finally {
    probe.restore();
  }

  const zoomed = ({ x, y, width, height }: Box) => ({
    x: x * zoom,
    y: y * zoom,
    width: width * zoom,
    height: height * zoom,
  });
  const describe = (element: Element): PageElement => ({
    ...nameOf(element),
    kind: kinds.get(element) ?? 'text',
    text: tools.labelOf(element),
    box: zoomed(around(shapes.get(element)!) ?? boxOf(element)),
    parts: parts.get(element)!.map(zoomed),
  });
  const listed = [...kinds.keys()].filter((element) => around(parts.get(element)!));
  const areKin = (a: Element, b: Element) => tree.lineage(a).includes(b) || tree.lineage(b).includes(a);
  return {
    elements: listed.map(describe),
    targets: targets.map((target) => ({
      ...describe(target),
      kin: listed.filter((element) => areKin(element, target)).map((element) => nameOf(element).selector),
    })),
  };
}
