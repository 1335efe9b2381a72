import type { Box } from '../../../../common/geometry/types';
import type { Tools } from './tools';
import type { Tree } from './tree';

export type Clips = ReturnType<typeof createClips>;

interface Clip {
  /** Nothing shows outside this box. */
  sure: Box;
  /** Clips of ancestors that a positioned element may escape. */
  maybe: Box[];
  /** Whether it may be hidden in a way that only a hit test tells. */
  doubtful: boolean;
}

/** What the ancestors of an element let show of it. */
export function createClips({ memo, intersect }: Tools, tree: Tree) {
  const { styleOf, parentOf } = tree;
  const EVERYWHERE = { x: -1e7, y: -1e7, width: 2e7, height: 2e7 };
  const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };
  const root = document.documentElement;

  /** The box that an element confines its content to. */
  const ownClipOf = memo((element: Element): Box | undefined => {
    const { overflow, contain } = styleOf(element);
    const isContained = /paint|strict|content/.test(contain);
    if (overflow === 'visible' && !isContained) return undefined;
    // The overflow of these two is the viewport's.
    if (element === root || (element === document.body && styleOf(root).overflow === 'visible')) return undefined;
    if (tree.isInline(element) || /^table-(?!cell)/.test(tree.displayOf(element))) return undefined;
    const [across, down = across] = overflow.split(' ');
    const { x, width } = across === 'visible' && !isContained ? EVERYWHERE : tree.boxOf(element);
    const { y, height } = down === 'visible' && !isContained ? EVERYWHERE : tree.boxOf(element);
    return { x, y, width, height };
  });

  const clipOf = tree.inherited<Clip>({ sure: EVERYWHERE, maybe: [], doubtful: false }, (element, above) => {
    const style = styleOf(element);
    const parent = parentOf(element);
    const edge = parent && ownClipOf(parent);
    const sure = edge ? (intersect(above.sure, edge) ?? NOWHERE) : above.sure;
    const isOutOfFlow = /absolute|fixed/.test(style.position);
    const doubtful =
      above.doubtful ||
      style.clipPath !== 'none' ||
      style.zIndex.startsWith('-') ||
      style.backfaceVisibility === 'hidden' ||
      (isOutOfFlow && style.getPropertyValue('clip') !== 'auto');
    if (!isOutOfFlow || sure === EVERYWHERE) return { sure, maybe: above.maybe, doubtful };
    return { sure: EVERYWHERE, maybe: [...above.maybe, sure], doubtful };
  });

  return { ownClipOf, clipOf };
}
