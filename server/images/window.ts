import type { Sharp } from 'sharp';
import { contains } from '../../common/geometry/boxes';
import type { Box } from '../../common/geometry/types';
import type { Header } from './formats';

/** Larger images are no shots of one window, and narrower windows are icons. */
const MOST_PIXELS = 40e6;
const NARROWEST = 300;
/** Only the rounded corners of a window let anything through. */
const LEAST_OPAQUE = 0.98;
const LEAST_PART = 0.3;
const SAMPLE_STEP = 8;

/**
 * The window in a screenshot that has a clear margin with a shadow around it, as macOS takes them: a large opaque
 * rectangle, with nothing opaque beside it. Undefined for any other image.
 */
export async function findWindow(header: Header): Promise<Box | undefined> {
  const { width, height } = header;
  if (!header.hasAlpha || header.format === 'svg' || width < NARROWEST || width * height > MOST_PIXELS)
    return undefined;
  const alphaOf = (image: Sharp) => image.extractChannel('alpha').raw({ depth: 'uchar' }).toBuffer();
  // The first row is quick to decode, and rules out most images.
  if ((await alphaOf(header.load().extract({ left: 0, top: 0, width, height: 1 }))).includes(255)) return undefined;

  const alpha = await alphaOf(header.load());
  const row = alpha.subarray((height >> 1) * width).subarray(0, width);
  const column = Buffer.from(Array.from({ length: height }, (_, y) => alpha[y * width + (width >> 1)]));
  const [x, y] = [row.indexOf(255), column.indexOf(255)];
  const box = { x, y, width: row.lastIndexOf(255) + 1 - x, height: column.lastIndexOf(255) + 1 - y };
  if (x < 0 || y < 0 || box.width < NARROWEST || box.width * box.height < LEAST_PART * width * height) return undefined;

  let [inside, opaque] = [0, 0];
  for (let down = 0; down < height; down += SAMPLE_STEP) {
    for (let across = 0; across < width; across += SAMPLE_STEP) {
      const isOpaque = alpha[down * width + across] === 255;
      if (contains(box, across, down)) [inside, opaque] = [inside + 1, opaque + Number(isOpaque)];
      else if (isOpaque) return undefined;
    }
  }
  return opaque >= LEAST_OPAQUE * inside ? box : undefined;
}
