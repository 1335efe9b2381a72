import { shareOf, type Attention } from './shares';

const STEPS = 20;

/** The largest difference in share between two analyses, over boxes of a fifth of each side, placed all over. */
export function largestShareGap(a: Attention, b: Attention): number {
  const [width, height] = [a.width / 5, a.height / 5];
  const gaps = Array.from({ length: (STEPS + 1) ** 2 }, (_, i) => {
    const [column, row] = [i % (STEPS + 1), Math.floor(i / (STEPS + 1))];
    const box = { x: (column * (a.width - width)) / STEPS, y: (row * (a.height - height)) / STEPS, width, height };
    return Math.abs(shareOf(a, box) - shareOf(b, box));
  });
  return Math.max(...gaps);
}
