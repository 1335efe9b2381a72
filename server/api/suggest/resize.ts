import { isFilled, textRules, type Styled } from './recolour';
import { px, type Change } from './sheet';

/** In CSS pixels. A control's text is brought up to the first, and never goes beyond the second. */
const CONTROL_TEXT = { usual: 17, most: 24 };
const BOLD = 600;
/** Added above and below, in CSS pixels. */
const ROOM = 16;

const isControl = ({ kind }: Styled) => kind === 'button' || kind === 'link' || kind === 'field';

/** The scales worth trying: a slight one, the usual one, and the most that still suits the page. */
export function scalesOf(element: Styled): { slight: number; usual: number; most: number } {
  if (!isControl(element) || element.isInSentence) return { slight: 1.08, usual: 1.15, most: 1.25 };
  const capped = (scale: number) => Math.min(scale, CONTROL_TEXT.most / element.fontSize);
  const usual = Math.min(1.35, Math.max(1.2, CONTROL_TEXT.usual / element.fontSize));
  return { slight: capped(1.12), usual: capped(usual), most: capped(usual + 0.25) };
}

/** `element` is as the earlier changes left it. Its padding grows only where a fill paints it. */
export function enlarge(element: Styled, scale: number): Change[] {
  const { selector, fontSize, padding, fixedSizes, parts, texts } = element;
  if (scale < 1.05) return [];
  const change = (rules: Change['rules']): Change[] => [{ kind: 'enlarge', words: 'make it larger', rules }];
  // No one font size scales a picture, or texts of several sizes.
  const isLocked = element.locked.some((property) => /^(font-size|padding)/.test(property));
  if (parts === 'mixed' || !texts.length || isLocked) return change({ [selector]: { zoom: scale.toFixed(2) } });

  const [top, right, bottom, left] = padding.map((side) => side * scale);
  const sides = top === bottom && left === right ? [top, right] : [top, right, bottom, left];
  const sizes = Object.entries(fixedSizes).map(([property, size]) => [property, px(size * scale)] as const);
  const box = { ...Object.fromEntries(sizes), padding: isFilled(element) && px(...sides) };
  return change(textRules(element, { 'font-size': px(fontSize * scale) }, box));
}

/** For a filled control in a row that cannot become taller. */
export function widen(element: Styled): Change[] {
  const { selector, padding, fontSize, fixedSizes } = element;
  if (!isControl(element) || !isFilled(element) || fixedSizes.width) return [];
  const rules = { [selector]: { 'padding-inline': px(Math.max(padding[1], padding[3]) + fontSize) } };
  return [{ kind: 'enlarge', words: 'make it wider', rules }];
}

export function embolden(element: Styled): Change[] {
  if (element.fontWeight >= BOLD || !element.texts.length || element.locked.includes('font-weight')) return [];
  return [{ kind: 'embolden', words: 'make it bolder', rules: textRules(element, { 'font-weight': `${BOLD}` }) }];
}

export function giveRoom({ selector, margin, isInline }: Styled): Change[] {
  if (!margin || isInline) return [];
  const rules = { [selector]: { 'margin-block': px(...margin.map((side) => side + ROOM)) } };
  return [{ kind: 'room', words: 'give it room', rules }];
}

/** Lets an element that has grown take the height from its margins, so that nothing below it moves. */
export function inPlace({ selector, margin }: Styled, changes: Change[], growth: number): Change[] | undefined {
  if (!margin || growth < 1 || changes.some(({ kind }) => kind === 'room')) return undefined;
  const rules = { [selector]: { 'margin-block': px(...margin.map((side) => side - growth / 2)) } };
  return [...changes, { ...changes.at(-1)!, rules }];
}
