import { dirname, isAbsolute, join, normalize, relative } from 'pathe';
import { IMAGE_NAME } from '../base/image-files';
import { pageKey } from '../pages/addresses';
import { viewportSize } from '../pages/settings';
import { VIEWPORTS } from '../pages/types';

/** What regions are drawn on: an image, or a page at one viewport. */
export interface Owner {
  /** An absolute path, or a page's address. */
  at: string;
  /** Of a page. Absent means `desktop`. */
  viewport?: string;
}

const KEY = new RegExp(`^(.*?)(?: \\((${Object.keys(VIEWPORTS).join('|')}|\\d+x\\d+)\\))?$`, 's');

/** Whether a page is named by a URL, and not by a path. */
export function isAddress(page: string): boolean {
  return /^(https?|file):\/\//i.test(IMAGE_NAME.test(page) ? page : pageKey(page));
}

/** The absolute form of a path in a configuration, whichever system it was written on. An address stays as it is. */
export function resolveIn(config: string, written: string): string {
  if (isAddress(written)) return written;
  return isAbsolute(written) ? normalize(written) : join(dirname(config), written);
}

/** The parts of a key under `regions`, such as `shots/cart.png` or `http://localhost:5173/ (phone)`, as it is written. */
export function splitKey(key: string): Owner {
  const [, at, viewport] = KEY.exec(key)!;
  return { at, viewport };
}

/** The owner of the regions under a key. */
export function ownerOfKey(config: string, key: string): Owner {
  const { at, viewport } = splitKey(key);
  return { at: resolveIn(config, at), viewport };
}

/** How a configuration names an owner. It holds no secret of an address. */
export function keyOfOwner(config: string, owner: Owner): string {
  return isAddress(owner.at) ? idOf(owner) : idOf({ ...owner, at: relative(dirname(config), owner.at) });
}

/** Equal for all spellings of one owner. */
export function idOf({ at, viewport = 'desktop' }: Owner): string {
  const place = isAddress(at) ? pageKey(at) : normalize(at).normalize();
  const name = viewportName(viewport);
  return name === 'desktop' ? place : `${place} (${name})`;
}

/** One spelling of a viewport. The size of a phone is not `phone`, which is also a device. */
export function viewportName(viewport: string): string {
  if (viewport in VIEWPORTS) return viewport;
  const { width, height } = viewportSize(viewport);
  return width === VIEWPORTS.desktop.width && height === VIEWPORTS.desktop.height ? 'desktop' : `${width}x${height}`;
}
