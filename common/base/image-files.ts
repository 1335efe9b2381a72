import type { Size } from '../geometry/types';
import { SaliencyError } from './errors';

/** The files that count as images. HEIC is among them, so that a phone's photo is told why it cannot be read. */
// prettier-ignore
export const IMAGE_EXTENSIONS = [
  'png', 'apng', 'jpg', 'jpeg', 'jpe', 'jfif', 'webp', 'gif', 'avif', 'bmp', 'ico', 'svg', 'tif', 'tiff', 'heic', 'heif',
];

export const IMAGE_NAME = new RegExp(`\\.(${IMAGE_EXTENSIONS.join('|')})$`, 'i');

export const MAX_BYTES = 512 * 2 ** 20;
export const MAX_PIXELS = 200e6;
export const MAX_SIDE = 100_000;

/** Refuses a file with one line that names it and the cause. */
export function badImage(name: string, cause: string, error?: unknown): SaliencyError {
  return new SaliencyError('input', `${name}: ${cause}`, { cause: error });
}

export function checkBytes(name: string, bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  throw badImage(name, `too large: ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${MAX_BYTES / 2 ** 20} MiB`);
}

export function checkSize(name: string, { width, height }: Size): void {
  if (width * height <= MAX_PIXELS && Math.max(width, height) <= MAX_SIDE) return;
  const limit = `${MAX_PIXELS / 1e6} megapixels and ${MAX_SIDE} pixels a side`;
  throw badImage(name, `too large: ${width}×${height} pixels, and the limit is ${limit}`);
}
