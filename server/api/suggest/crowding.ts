import { intersect } from '../../../common/geometry/boxes';
import type { Box } from '../../../common/geometry/types';
import type { Layout, Piece } from '../../capture/styling/layout';

/** In CSS pixels. Boxes are rounded, and the box of a text is taller than its letters. */
const TOLERANCE = 2;
/** What moves further than this, in CSS pixels, has been wrapped to another row or column. */
const LONGEST_MOVE = 96;
/** The space that a changed element leaves to its neighbours, in CSS pixels, if it had that much. */
const LEAST_GAP = 4;

/** In CSS pixels: how near a text must be to read as one row with the element, and how far from its middle. */
const [BESIDE, LEVEL] = [120, 4];

type Pair = [before: Piece, after: Piece];

/**
 * Whether a change of style cut something off, wrapped or moved it to another row, made it cover something, or made it
 * spill from what held it. With `keepFold`, so is pushing a text out of the first screenful.
 */
export function harmsLayout(before: Layout, after: Layout, keepFold: boolean): boolean {
  const pairs = before.pieces.map((piece, index): Pair => [piece, after.pieces[index]]);
  const changed = pairs.filter(([was, is]) => !isSame(was.box, is.box));
  const isWhole = ({ box }: Piece) => box.y + box.height <= before.fold + TOLERANCE;
  return changed.some(
    ([was, is]) =>
      is.clipped > was.clipped + TOLERANCE ||
      is.lines !== was.lines ||
      (!is.isOwn && Math.hypot(is.box.x - was.box.x, is.box.y - was.box.y) > LONGEST_MOVE) ||
      (keepFold && is.lines > 0 && isWhole(was) && !isWhole(is)) ||
      pairs.some((other) => other[0] !== was && collides([was, is], other)),
  );
}

/** Whether the element has left the level of a text beside it, such as the label of the next button. */
export function misaligns(before: Layout, after: Layout): boolean {
  const middle = ({ box }: Piece) => box.y + box.height / 2;
  const offset = ({ pieces }: Layout, index: number) => Math.abs(middle(pieces[index]) - middle(pieces[0]));
  return before.pieces.some(
    ({ isOwn, lines, box }, index) =>
      !isOwn &&
      lines === 1 &&
      gapBetween(box, before.pieces[0].box) < BESIDE &&
      offset(before, index) <= LEVEL &&
      offset(after, index) > offset(before, index) + LEVEL,
  );
}

function collides(a: Pair, b: Pair): boolean {
  const [[wasA, isA], [wasB, isB]] = [a, b];
  // Content passes under a pinned bar, and out of a pane, whenever someone scrolls.
  if (isA.scroller !== isB.scroller && !isA.isOwn && !isB.isOwn && isSame(wasB.box, isB.box)) return false;

  if (holds(wasA.box, wasB.box) && holds(wasB.box, wasA.box)) return false;
  if (holds(wasA.box, wasB.box)) return !holds(isA.box, isB.box);
  if (holds(wasB.box, wasA.box)) return !holds(isB.box, isA.box);
  const gap = gapBetween(wasA.box, wasB.box);
  const allowed = isA.isOwn !== isB.isOwn && gap > LEAST_GAP ? LEAST_GAP : Math.min(gap, 0) - TOLERANCE;
  return gapBetween(isA.box, isB.box) < allowed;
}

const isSame = (a: Box, b: Box) => Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height) < 0.5;

function holds(outer: Box, inner: Box): boolean {
  const { width = 0, height = 0 } = intersect(outer, inner) ?? {};
  return width > 0 && inner.width - width <= TOLERANCE && inner.height - height <= TOLERANCE;
}

/** Negative for boxes that overlap: how far one must move to clear the other. */
function gapBetween(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}
