import type { Pixels } from '../../images/picture';
import type { Random } from './random';

/** In pixels at working size, with fractions. */
export interface Move {
  x: number;
  y: number;
  /** Whether a strip that it uncovers at the top or left is white, as a margin is. Other strips repeat the edge. */
  white: boolean;
}

/** VGG-16's pools repeat every 16 pixels, so this reaches most of their phases. */
const FARTHEST = 6.5;

export function randomMove(random: Random): Move {
  const [x, y] = [random.next(), random.next()].map((share) => FARTHEST * (2 * share - 1));
  return { x, y, white: random.next() < 0.6 };
}

export function moved(pixels: Pixels, { x, y, white }: Move): Pixels {
  const { width, height } = pixels;
  return { width, height, data: slide(slide(pixels.data, x, width, 3, white), y, height, 3 * width, white) };
}

/** Moves along an axis of `length` items that lie `stride` bytes apart, by Catmull-Rom interpolation. */
function slide(data: Uint8Array, distance: number, length: number, stride: number, white: boolean): Uint8Array {
  const whole = Math.ceil(distance);
  const t = whole - distance;
  const weights = [((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t];
  const result = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at++) {
    const place = Math.floor(at / stride) % length;
    let total = 0;
    for (let k = 0; k < 4; k++) {
      const from = Math.min(Math.max(place - whole + k - 1, 0), length - 1);
      total += weights[k] * (white && place - whole + k - 1 < 0 ? 255 : data[at + (from - place) * stride]);
    }
    result[at] = total / 2;
  }
  return new Uint8Array(result.buffer);
}
