import type { Region } from '../attention/regions';
import { carryBox } from '../geometry/boxes';
import type { Box, Size } from '../geometry/types';
import type { StoredRegion } from './schema';

/** A region in pixels of the image as it is now. One that does not say what size it was drawn at stays as it is. */
export function fitRegion({ name, x, y, width, height, imageSize }: StoredRegion, size?: Size): Region {
  const box = { x, y, width, height };
  const drawn = parseSize(imageSize);
  // An image that kept one of its sides was cropped or extended, not scaled.
  const isScaled = size && drawn && drawn.width !== size.width && drawn.height !== size.height;
  return { name, ...(isScaled ? inWholePixels(carryBox(box, drawn, size)) : box) };
}

/** What to store for a region that shows at this size. One that has not moved keeps the numbers that it had. */
export function storeRegion(region: Region, size: Size | undefined, old?: StoredRegion): StoredRegion {
  const stays = old && isSameBox(fitRegion(old, size), region);
  if (stays && old.imageSize !== undefined) return old;
  const isUsersOwn = old?.imageSize !== undefined && !parseSize(old.imageSize);
  const imageSize = size && !isUsersOwn ? `${size.width}x${size.height}` : undefined;
  return { ...(stays ? old : { name: region.name, ...inWholePixels(region) }), imageSize };
}

export function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function parseSize(value: unknown): Size | undefined {
  const [, width, height] = (typeof value === 'string' && /^([1-9]\d*)x([1-9]\d*)$/.exec(value)) || [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

function inWholePixels({ x, y, width, height }: Box): Box {
  const side = (length: number) => Math.max(1, Math.round(length));
  return { x: Math.round(x), y: Math.round(y), width: side(width), height: side(height) };
}
