import type { PageStyle } from '../../capture/styling/palette';
import { AA, alphaOf, contrast, parseColour, toneOf, WHITE, withContrast, type Rgb } from './colours';

/** Below this chroma a colour reads as a grey or a tint. */
const LEAST_CHROMA = 0.07;
/** Hues this many degrees apart, or fewer, count as one colour. */
const SAME_HUE = 30;
/** A second colour must weigh this much of the first, or it is an incidental one. */
const LEAST_WEIGHT = 0.4;
/** A fill with less contrast than this against its ground hardly shows as a shape. */
export const VISIBLE_FILL = 1.4;
/** Leaves room for the rounding of colours to 8 bits. */
export const LEGIBLE = AA.text + 0.1;

/** Up to two of the page's accent colours, the most used first, and then its strongest neutral if it has fewer. */
export function accentsOf({ colours }: PageStyle, ground: Rgb): Rgb[] {
  const used = colours
    .map(([css, weight]) => ({ colour: parseColour(css), weight }))
    .filter(({ colour }) => alphaOf(colour) > 0.05)
    .map(({ colour, weight }) => ({ colour: { ...colour, alpha: undefined }, weight, ...toneOf(colour) }))
    .sort((a, b) => b.weight - a.weight);

  const families: typeof used = [];
  for (const each of used.filter(({ chroma }) => chroma >= LEAST_CHROMA)) {
    const family = families.find(({ hue }) => 180 - Math.abs(180 - Math.abs(hue - each.hue)) <= SAME_HUE);
    if (family) family.weight += each.weight / 2;
    else families.push({ ...each });
  }
  families.sort((a, b) => b.weight - a.weight);
  const accents = families
    .filter(({ weight }) => weight >= LEAST_WEIGHT * families[0].weight)
    .map(({ colour }) => colour)
    .filter((colour) => contrast(colour, ground) >= VISIBLE_FILL);
  const neutrals = used.filter(({ chroma }) => chroma < LEAST_CHROMA).map(({ colour }) => colour);
  const [neutral] = neutrals.sort((a, b) => contrast(b, ground) - contrast(a, ground));
  return [...accents, ...(neutral && contrast(neutral, ground) >= AA.text ? [neutral] : [])].slice(0, 2);
}

/** A fill with text that is legible on it: white where a slightly darker shade allows that, else a very dark shade. */
export function withInk(fill: Rgb): { fill: Rgb; ink: Rgb } {
  return contrast(fill, WHITE) >= AA.largeText
    ? { fill: withContrast(fill, WHITE, LEGIBLE), ink: WHITE }
    : { fill, ink: withContrast(fill, fill, 2 * AA.text) };
}
