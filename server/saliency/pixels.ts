import type { Pixels } from '../images/picture';
import { resampling, type Taps } from './grid';
import type { Size } from './types';

/** Work on an image that is already at working size, where a round trip through the decoder would cost more. */

/** The size with about this shape and area whose sides VGG-16's four pools divide. */
export function fitArea({ width, height }: Size, area: number): Size {
  const factor = Math.sqrt(area / (width * height));
  const side = (length: number) => Math.min(Math.max(Math.round((length * factor) / 16) * 16, 32), 1024);
  return { width: side(width), height: side(height) };
}

export function resizePixels(pixels: Pixels, size: Size): Pixels {
  if (pixels.width === size.width && pixels.height === size.height) return pixels;
  const narrowed = filterRowsAndTranspose(pixels, resampling(pixels.width, size.width));
  return filterRowsAndTranspose(narrowed, resampling(pixels.height, size.height));
}

export function rowsOf({ width, data }: Pixels, y: number, height: number): Pixels {
  return { width, height, data: data.subarray(y * width * 3, (y + height) * width * 3) };
}

/** Whether it is one colour, give or take a codec's rounding. */
export function isBlank({ data }: Pixels): boolean {
  for (let i = 3; i < data.length; i++) if (Math.abs(data[i] - data[i % 3]) > 1) return false;
  return true;
}

function filterRowsAndTranspose({ width, height, data }: Pixels, taps: Taps[]): Pixels {
  const result = new Uint8Array(taps.length * height * 3);
  let to = 0;
  for (const { start, weights } of taps) {
    for (let y = 0; y < height; y++) {
      let red = 0.5;
      let green = 0.5;
      let blue = 0.5;
      for (let k = 0, from = (y * width + start) * 3; k < weights.length; k++, from += 3) {
        red += weights[k] * data[from];
        green += weights[k] * data[from + 1];
        blue += weights[k] * data[from + 2];
      }
      result[to++] = red;
      result[to++] = green;
      result[to++] = blue;
    }
  }
  return { width: height, height: taps.length, data: result };
}
