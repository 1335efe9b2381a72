import { around } from '../../../common/geometry/around';
import { intersect } from '../../../common/geometry/boxes';
import type { Box } from '../../../common/geometry/types';
import type { Portal } from './in-page/surveyor';

/** How a document's viewport lies in the picture. */
export interface Placement {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  /** The pieces of the picture in which the document shows. */
  windows: Box[];
}

export function placeBox({ x, y, scaleX, scaleY }: Omit<Placement, 'windows'>, box: Box): Box {
  return { x: x + box.x * scaleX, y: y + box.y * scaleY, width: box.width * scaleX, height: box.height * scaleY };
}

export function placeParts(placement: Placement, parts: Box[]): Box[] {
  const placed = parts.map((part) => placeBox(placement, part));
  const shown = placed.flatMap((part) => placement.windows.flatMap((window) => intersect(part, window) ?? []));
  return around(shown) ? shown : [];
}

export function placeFrame(outer: Placement, { content, parts }: Portal): Placement {
  const { x, y } = placeBox(outer, content);
  const inside = parts.flatMap((part) => intersect(part, content) ?? []);
  return {
    x,
    y,
    scaleX: outer.scaleX * content.scaleX,
    scaleY: outer.scaleY * content.scaleY,
    windows: placeParts(outer, inside),
  };
}

/** What shows of the document, in its own pixels. */
export function areaOf({ x, y, scaleX, scaleY, windows }: Placement): Box {
  const shown = around(windows);
  const inverse = { x: -x / scaleX, y: -y / scaleY, scaleX: 1 / scaleX, scaleY: 1 / scaleY };
  return shown ? placeBox(inverse, shown) : { x: 0, y: 0, width: 0, height: 0 };
}
