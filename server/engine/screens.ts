import type { Screen } from '../../common/attention/shares';
import type { Size } from '../../common/geometry/types';

/** An image does not say what screen it was taken on, so its width stands in for that. */

const SHAPES = { desktop: 9 / 16, laptop: 10 / 16, tablet: 4 / 3, phone: 19.5 / 9 };
/** 21:9 phones are the tallest screens. */
const TALLEST_SCREEN = 2.4;
/** Narrower images are strips and icons, not pages. */
const NARROWEST_PAGE = 240;

/** Common widths at 1× and 2×, and phones' at 3×. */
const WIDTHS: [keyof typeof SHAPES, number[]][] = [
  ['desktop', [1280, 1366, 1600, 1920, 2560, 2732, 3200, 3840]],
  ['laptop', [1440, 1512, 1680, 1728, 2880, 3024, 3360, 3456]],
  ['tablet', [768, 810, 820, 834, 1536, 1620, 1640, 1668]],
  ['phone', [1080, 1082, 1125, 1170, 1179, 1206, 1236, 1242, 1284, 1290, 1320, 1344]],
];

/** Phone screens as wide as a desktop's. */
const WIDE_PHONES = [
  '1280x2856',
  '1280x2800',
  '1280x2772',
  ...[2560, 2880, 2960, 3040, 3088, 3120, 3168, 3200].map((h) => `1440x${h}`),
];

/**
 * The height of one screenful. A screenshot of a desktop's width is a page as soon as it is taller than wide.
 * Anything else is one screenful unless it is taller than any screen.
 */
export function screenHeightOf({ width, height }: Size, isScreenshot: boolean): number {
  const known = WIDTHS.find(([, widths]) => widths.includes(width))?.[0];
  const isDesktop = (known === 'desktop' || known === 'laptop') && !WIDE_PHONES.includes(`${width}x${height}`);
  const tallest = isScreenshot && isDesktop ? 1 : TALLEST_SCREEN;
  if (width < NARROWEST_PAGE || height <= width * tallest) return height;
  return Math.round(width * SHAPES[known ?? (width < 1000 ? 'phone' : 'desktop')]);
}

export function tile(height: number, screenHeight: number): Screen[] {
  return Array.from({ length: Math.ceil(height / screenHeight) }, (_, i) => ({
    y: i * screenHeight,
    height: Math.min(screenHeight, height - i * screenHeight),
  }));
}
