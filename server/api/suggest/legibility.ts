import type { Look, TextPaint } from '../../capture/styling/look';
import { AA, alphaOf, contrast, over, parseColour } from './colours';
import type { Surroundings } from './surroundings';

/** An element's styles, and the colours that it is drawn on. */
export type Appearance = Look & Surroundings;

function contrastOf({ color, fill, opacity }: TextPaint, { surface, ground }: Surroundings): number {
  const background = fill ? over(parseColour(fill), surface, opacity) : surface;
  return contrast(over(over(parseColour(color), background), ground, opacity), background);
}

/** Whether a change took any text below WCAG AA, or left a text that it recoloured there. */
export function harmsLegibility(before: Appearance, after: Appearance): boolean {
  return after.texts.some((text, index) => {
    // Transparent letters show a gradient or a picture, which no change here touches.
    if (!alphaOf(parseColour(text.color))) return false;
    const now = contrastOf(text, after);
    if (now >= (text.isLarge ? AA.largeText : AA.text)) return false;
    const earlier = before.texts.at(index);
    if (!earlier || earlier.color !== text.color || (earlier.isLarge && !text.isLarge)) return true;
    return now < 0.97 * contrastOf(earlier, before);
  });
}
