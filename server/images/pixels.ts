import { resampling, type Taps } from '../../common/geometry/taps';
import type { Size } from '../../common/geometry/types';
import type { Pixels } from './picture';

/** Work on an image that is already at working size, where a round trip through the decoder would cost more. */

/** The size with about this shape and area whose sides VGG-16's four pools divide. */
export function fitArea({ width, height }: Size, area: number): Size {
  const factor = Math.sqrt(area / (width * height));
  const side = (length: number) => Math.min(Math.max(Math.round((length * factor) / 16) * 16, 32), 1024);
  return { width: side(width), height: side(height) };
}

export function resizePixels(pixels: Pixels, { width, height }: Size): Pixels {
  let { data } = pixels;
  if (width !== pixels.width) data = filterAxis(data, resampling(pixels.width, width), pixels.height, 3);
  if (height !== pixels.height) data = filterAxis(data, resampling(pixels.height, height), 1, 3 * width);
  return { width, height, data };
}

export function rowsOf({ width, data }: Pixels, y: number, height: number): Pixels {
  return { width, height, data: data.subarray(y * width * 3, (y + height) * width * 3) };
}

/** Whether it is one colour, give or take a codec's rounding. */
export function isBlank({ data }: Pixels): boolean {
  for (let i = 3; i < data.length; i++) if (Math.abs(data[i] - data[i % 3]) > 1) return false;
  return true;
}

/** Filters `lines` sequences, whose items are `itemBytes` long: pixels along rows, or rows along the image. */
function filterAxis(data: Uint8Array, taps: Taps[], lines: number, itemBytes: number): Uint8Array {
  const result = new Uint8Array(lines * taps.length * itemBytes);
  const lineBytes = data.length / lines;
  let to = 0;
  for (let line = 0; line < data.length; line += lineBytes) {
    for (let item = 0; item < taps.length; item++) {
      const { start, weights } = taps[item];
      for (let first = line + start * itemBytes, end = first + itemBytes; first < end; first += 3) {
        let red = 0.5;
        let green = 0.5;
        let blue = 0.5;
        for (let k = 0, from = first; k < weights.length; k++, from += itemBytes) {
          const weight = weights[k];
          red += weight * data[from];
          green += weight * data[from + 1];
          blue += weight * data[from + 2];
        }
        result[to++] = red;
        result[to++] = green;
        result[to++] = blue;
      }
    }
  }
  return result;
}
