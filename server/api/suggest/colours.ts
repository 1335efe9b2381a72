import * as culori from 'culori/fn';
import type { Rgb } from 'culori/fn';

export type { Rgb };

const rgb = culori.useMode(culori.modeRgb);
const oklch = culori.useMode(culori.modeOklch);
const { modeHsl, modeLab, modeLch, modeLrgb, modeOklab, modeP3 } = culori;
for (const mode of [modeHsl, modeLab, modeLch, modeLrgb, modeOklab, modeP3]) culori.useMode(mode);

/** The least contrast that WCAG 2 allows at level AA. */
export const AA = { text: 4.5, largeText: 3 };
export const WHITE: Rgb = { mode: 'rgb', r: 1, g: 1, b: 1 };

export const contrast: (a: Rgb, b: Rgb) => number = culori.wcagContrast;
export const hex = (colour: Rgb): string => culori.formatHex(colour);
export const alphaOf = ({ alpha = 1 }: Rgb) => alpha;

/** What cannot be read as a colour, such as a gradient's address, counts as transparent. */
export function parseColour(css: string): Rgb {
  const colour = rgb(css);
  return colour ? culori.clampRgb(colour) : { ...WHITE, alpha: 0 };
}

/** A colour laid over an opaque one. */
export function over(top: Rgb, under: Rgb, opacity = 1): Rgb {
  const mix = (channel: 'r' | 'g' | 'b') => under[channel] + alphaOf(top) * opacity * (top[channel] - under[channel]);
  return { mode: 'rgb', r: mix('r'), g: mix('g'), b: mix('b') };
}

/** In OKLCH: lightness from 0 to 1, chroma from 0 to about 0.3, and hue in degrees. */
export function toneOf(colour: Rgb): { lightness: number; chroma: number; hue: number } {
  const { l, c, h = 0 } = oklch(colour);
  return { lightness: l, chroma: c, hue: h };
}

/** The shades of a colour from itself to black (lightness 0) or white (1), each as a hex code would give it. */
function shadesOf(colour: Rgb, end: number): Rgb[] {
  const STEPS = 100;
  const start = oklch({ ...colour, alpha: undefined });
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const shade = culori.clampChroma({ ...start, l: start.l + ((end - start.l) * step) / STEPS }, 'oklch');
    return parseColour(culori.formatHex(shade));
  });
}

/** The nearest shade of a colour that has this contrast with another, or else the one that has the most. */
export function withContrast(colour: Rgb, other: Rgb, ratio: number): Rgb {
  const isDark = contrast(other, WHITE) > Math.sqrt(21);
  const shades = shadesOf(colour, isDark ? 1 : 0);
  return shades.find((shade) => contrast(shade, other) >= ratio) ?? shades.at(-1)!;
}

/** The shade of a colour that is nearest to its ground and still has this contrast with it. */
export function softened(colour: Rgb, ground: Rgb, ratio: number): Rgb {
  return shadesOf(colour, toneOf(ground).lightness).findLast((shade) => contrast(shade, ground) >= ratio) ?? colour;
}
