import type { Box, Size } from '../../common/geometry/types';
import { clamp } from './geometry';

/** How much of a box holds words or other detail, from 0 to 1. The box is in shares of the picture's width. */
export type Ink = (box: Box) => number;

/** A step between neighbouring pixels, out of 255: the least that is not a gradient or noise, and one that counts in full. */
const FAINT = 10;
const SHARP = 40;

/** Reads the edges of an RGBA picture into a summed-area table, so that any box costs four look-ups. */
export function inkOf({ width, height, data }: Size & { data: Uint8ClampedArray }): Ink {
  const stride = width + 1;
  const sums = new Uint32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      const [left, above] = [x ? at - 4 : at, y ? at - 4 * width : at];
      let step = 0;
      for (let channel = 0; channel < 4; channel++) {
        const value = data[at + channel];
        step = Math.max(step, Math.abs(value - data[left + channel]), Math.abs(value - data[above + channel]));
      }
      if (step >= FAINT) row += Math.min(step, SHARP);
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
    }
  }
  return (box) => {
    const edge = (share: number, most: number) => clamp(Math.round(share * width), 0, most);
    const [left, right] = [edge(box.x, width), edge(box.x + box.width, width)];
    const [top, bottom] = [edge(box.y, height), edge(box.y + box.height, height)];
    const across = (row: number) => sums[row * stride + right] - sums[row * stride + left];
    return (across(bottom) - across(top)) / SHARP / ((right - left) * (bottom - top) || 1);
  };
}
