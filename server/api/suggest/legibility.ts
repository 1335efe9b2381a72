import type { Look, TextPaint } from '../../capture/styling/look';
import { AA, alphaOf, contrast, over, parseColour } from './colours';
import type { Surroundings } from './surroundings';

/** An element's styles, and the colours that it is drawn on. */
export type Appearance = Look & Surroundings;

function contrastOf({ color, fill, opacity }: TextPaint, { surface, ground }: Surroundings): number {
  const background = fill ? over(parseColour(fill), surface, opacity) : surface;
  return contrast(over(over(parseColour(color), background), ground, opacity), background);
}

/** Transparent letters show a gradient or a picture, which no change here touches. */
const meetsAA = (text: TextPaint, surroundings: Surroundings) =>
  !alphaOf(parseColour(text.color)) || contrastOf(text, surroundings) >= (text.isLarge ? AA.largeText : AA.text);

export const isLegible = (element: Appearance) => element.texts.every((text) => meetsAA(text, element));

/** Whether a change took any text below WCAG AA, or left a text that it recoloured there. */
export function harmsLegibility(before: Appearance, after: Appearance): boolean {
  return after.texts.some((text, index) => {
    if (meetsAA(text, after)) return false;
    const earlier = before.texts.at(index);
    if (!earlier || earlier.color !== text.color || meetsAA(earlier, before)) return true;
    return contrastOf(text, after) < 0.97 * contrastOf(earlier, before);
  });
}
