import type { Screen } from '../../common/attention/shares';
import type { Size } from '../../common/geometry/types';

/**
 * An image does not say what screen it was taken on, and its width in pixels says little: 1440 may be a laptop at 1× or
 * a phone at 3.5×. What tells them apart is how large the text is beside the width.
 */

/** A screenful's height in widths. */
const SHAPES = { desktop: 9 / 16, tablet: 4 / 3, phone: 19.5 / 9 };
/** 21:9 phones are the tallest screens. */
const TALLEST_SCREEN = 2.4;
/** Narrower images are strips and icons, not pages. */
const NARROWEST_PAGE = 240;
/** In pixels: only phones are narrower than the first, no desktop is narrower than the second, and no phone is wider than the third. */
const WIDTHS = { onlyPhones: 600, leastDesktop: 1000, widestPhone: 1450 };
/** The height of a line of text as a part of the width, from which a page is a phone's, or may be a tablet's. */
const TEXT = { phone: 0.017, tablet: 0.011 };
/** The upright shapes of tablets' whole screens, in widths. */
const TABLET_SCREENS = [4 / 3, 1194 / 834, 1180 / 820, 1210 / 834, 1133 / 744, 16 / 10];
/** A remainder under this part of a screenful joins the screenful above it. */
const SLIVER = 0.05;

/** Whether an image is taller than any screen, and so a page whatever it shows. */
export function isLong({ width, height }: Size): boolean {
  return width >= NARROWEST_PAGE && height > width * TALLEST_SCREEN;
}

/** The height of one screenful of a screenshot. `textSize` is asked only where the image's size leaves it open. */
export async function screenHeightOf(size: Size, textSize: () => Promise<number | undefined>): Promise<number> {
  const { width, height } = size;
  if (width < NARROWEST_PAGE || height <= width) return height;
  const device = await deviceOf(size, textSize);
  return device === 'desktop' || isLong(size) ? Math.round(width * SHAPES[device]) : height;
}

async function deviceOf(
  { width, height }: Size,
  textSize: () => Promise<number | undefined>,
): Promise<keyof typeof SHAPES> {
  if (width < WIDTHS.onlyPhones) return 'phone';
  const shape = height / width;
  const mayBePhone = width <= WIDTHS.widestPhone && shape >= 16 / 9 - 0.1;
  const mayBeTablet = TABLET_SCREENS.some((screen) => Math.abs(shape - screen) < 0.002);
  const text = mayBePhone || mayBeTablet ? await textSize() : undefined;
  // With no text to go by, what could be one screen is taken for one.
  if (mayBePhone && (text === undefined ? shape <= TALLEST_SCREEN || width < WIDTHS.leastDesktop : text >= TEXT.phone))
    return 'phone';
  if (mayBeTablet && (text ?? Infinity) >= TEXT.tablet) return 'tablet';
  return width < WIDTHS.leastDesktop ? 'tablet' : 'desktop';
}

export function hasOneScreenful(height: number, screenHeight: number): boolean {
  return height <= (1 + SLIVER) * screenHeight;
}

export function tile(height: number, screenHeight: number): Screen[] {
  const count = Math.max(1, Math.ceil(height / screenHeight - SLIVER));
  return Array.from({ length: count }, (_, i) => ({
    y: i * screenHeight,
    height: i < count - 1 ? screenHeight : height - i * screenHeight,
  }));
}
