import { signal, type Signal } from '@preact/signals';
import { MAX_PIXELS } from '../../common/base/image-files';
import type { Size } from '../../common/geometry/types';
import { inkOf, type Ink } from '../logic/ink';

/** An image file as the browser holds it. */
export interface Decoded extends Size {
  /** Absent if the browser cannot show it. */
  image?: HTMLImageElement;
  blob: Blob;
  /** Filled in by `reduce`. */
  reduced: Signal<Reduced | undefined>;
}

/** A small copy, for thumbnails and for keeping pins off words. */
export interface Reduced {
  canvas: OffscreenCanvas;
  ink: Ink;
}

/** At this width a screenshot's words still have edges. A long page is held to the number of pixels instead. */
const REDUCED = { width: 800, pixels: 3e6 };

export async function decode(bytes: Uint8Array): Promise<Decoded> {
  // Browsers find every format from the content, except SVG.
  const type = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256))) ? 'image/svg+xml' : '';
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type });
  const [image, src] = [new Image(), URL.createObjectURL(blob)];
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve, src }));
  const { naturalWidth: width, naturalHeight: height } = image;
  const file = { blob, reduced: signal<Reduced>() };
  if (width > 0 && width * height <= MAX_PIXELS) return { ...file, image, width, height };
  URL.revokeObjectURL(src);
  return { ...file, width: 0, height: 0 };
}

export function release({ image }: Decoded): void {
  if (image) URL.revokeObjectURL(image.src);
}

const reducing = new WeakMap<Blob, Promise<Reduced>>();

/** Makes the small copy once. The file is decoded off the main thread, so that the map's first paint does not wait. */
export async function reduce(picture: Decoded): Promise<void> {
  if (!reducing.has(picture.blob)) reducing.set(picture.blob, smallCopyOf(picture));
  picture.reduced.value = await reducing.get(picture.blob);
}

async function smallCopyOf({ blob, image, width, height }: Decoded): Promise<Reduced> {
  const factor = Math.min(REDUCED.width / width, Math.sqrt(REDUCED.pixels / (width * height)), 1);
  const canvas = new OffscreenCanvas(Math.ceil(width * factor), Math.ceil(height * factor));
  const size = { resizeWidth: canvas.width, resizeHeight: canvas.height, resizeQuality: 'medium' } as const;
  // An SVG file cannot be decoded off the main thread.
  const source = await createImageBitmap(blob, size).catch(() => image);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  if (source) context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return { canvas, ink: inkOf(context.getImageData(0, 0, canvas.width, canvas.height)) };
}
