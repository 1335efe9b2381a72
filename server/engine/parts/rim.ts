import type { Pixels } from '../../images/picture';

/** In pixels at working size: about 10 px of a screen that is 1280 px wide. */
const RIM = 3;

/** Repeats the pixels inside the rim over it, so that a window's border or a sliver of margin does not count as an edge. */
export function withoutRim({ width, height, data }: Pixels): Pixels {
  const result = Uint8Array.from(data);
  const line = 3 * width;
  for (let y = 0; y < height; y++) {
    const from = Math.min(Math.max(y, RIM), height - 1 - RIM) * line;
    if (from !== y * line) result.set(data.subarray(from, from + line), y * line);
    for (let i = 3 * RIM - 1, start = y * line, end = start + line - 1; i >= 0; i--) {
      result[start + i] = result[start + i + 3];
      result[end - i] = result[end - i - 3];
    }
  }
  return { width, height, data: result };
}
