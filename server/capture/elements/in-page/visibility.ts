import type { Box } from '../../../../common/geometry/types';
import type { ElementKind } from '../../../../common/pages/elements';
import type { Clips } from './clips';
import type { Surface, Surfaces } from './surfaces';
import type { Tools } from './tools';
import type { Tree } from './tree';

/**
 * Finds what shows of an element by cutting its boxes along every edge that might hide a piece. A hit test takes time
 * in proportion to the page, so only the pieces that geometry leaves in doubt get one.
 */
export function createProbe(tools: Tools, tree: Tree, clips: Clips, surfaces: Surfaces, all: Element[], area: Box) {
  const { intersect, memo } = tools;
  const { holds, styleOf } = tree;
  const { stackAt, restore } = tools.createHitTester(tree, all);
  const modals = all.filter((element) => element.localName === 'dialog' && element.matches(':modal'));

  /** The browser paints a layer as a whole, so one hit test orders everything in two layers. */
  const layerOf = tree.inherited<Element>(document.documentElement, (element, layer) => {
    const { position, zIndex, transform, opacity, filter } = styleOf(element);
    const isFlat = position === 'static' && zIndex === 'auto' && transform === 'none' && opacity === '1';
    return isFlat && filter === 'none' ? layer : element;
  });
  const layersOver = memo<Element, Map<Element, boolean>>(() => new Map());

  /** Makes the cuts now, and returns the function that tests the pieces. */
  function prepare(element: Element, shape: Box[], kind?: ElementKind): () => Box[] {
    if (modals.length && !modals.some((modal) => holds(modal, element) || holds(element, modal))) return () => [];
    const { sure, maybe, doubtful } = clips.clipOf(element);
    const window = intersect(sure, area);
    const boxes = window ? shape.flatMap((box) => intersect(box, window) ?? []) : [];
    // What stands on a background picture covers it, as it would an <img>.
    const isBackdrop = kind === 'image' && styleOf(element).backgroundImage.includes('url(');
    const standsOnIt = ({ element: other }: { element?: Element }) => isBackdrop && holds(element, other);

    function mayCover({ element: other, cover, box }: Surface, own: Box): boolean {
      if (other === element || cover === 'tint' || (cover === 'words' && kind !== 'image')) return false;
      if (holds(other, element)) return doubtful;
      if (holds(element, other)) return isBackdrop;
      const common = intersect(box, own)!;
      return common.width > 1 && common.height > 1;
    }

    const pieces = boxes.flatMap((own) => {
      const covers = surfaces(own).filter((surface) => mayCover(surface, own));
      const knives: { box: Box; element?: Element }[] = [...covers, ...maybe.map((box) => ({ box }))];
      return knives.length ? tools.split(tools, own, knives, standsOnIt) : { box: own, within: [] };
    });

    function shows({ box, within }: (typeof pieces)[number]): boolean {
      if (within.some(standsOnIt)) return false;
      const covers = within.flatMap((knife) => knife.element ?? []);
      const isUnclipped = !doubtful && within.length - covers.length === maybe.length;
      if (isUnclipped && !covers.length) return true;
      const known = layersOver(layerOf(element));
      if (isUnclipped && covers.every((cover) => known.has(layerOf(cover))))
        return !covers.some((cover) => known.get(layerOf(cover)));

      const stack = stackAt(element, box.x + box.width / 2, box.y + box.height / 2);
      const depth = stack.findIndex((other) => holds(element, other));
      if (depth < 0 && !isUnclipped) return false;
      // An element that is also further down is on top only by a ::before or ::after.
      const isOver = (cover: Element) => stack.includes(cover) && (depth < 0 || stack.lastIndexOf(cover) < depth);
      for (const cover of isUnclipped && depth >= 0 ? covers : [])
        if (stack.includes(cover) && layerOf(cover) !== layerOf(element)) known.set(layerOf(cover), isOver(cover));
      return !covers.some(isOver);
    }

    return () => {
      const shown = pieces.filter(shows);
      return shown.length === pieces.length ? boxes : shown.map(({ box }) => box);
    };
  }

  return { prepare, restore };
}
