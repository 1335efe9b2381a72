import { alphaOf, contrast, hex, parseColour, softened, withContrast } from './colours';
import { LEGIBLE } from './palette';
import { coloursOf, isFilled, isFilledControl, textRules, type Styled } from './recolour';
import type { Change, Declarations } from './sheet';

/** The contrast that a quietened text keeps. Any less, and a heading would look disabled. */
const QUIET_TEXT = 7;
const MEDIUM = 500;

/** The ways to tone down a rival as a designer would, the strongest first. It keeps its size, and stays legible. */
export function quieten(rival: Styled): Change[][] {
  const change = (words: string, rules: Change['rules']): Change[][] => [[{ kind: 'quieten', words, rules }]];
  const { ink, fill } = coloursOf(rival);
  if (rival.kind === 'image') {
    // Unlike a fade, this keeps the contrast of any words in the picture.
    return rival.texts.length
      ? []
      : change('mute the rival picture', { [rival.selector]: { filter: 'saturate(0.45)' } });
  }
  if (!ink || !rival.isPlain || rival.fades.flat().length || rival.locked.length) return [];

  if (isFilled(rival)) {
    if (!isFilledControl(rival)) return [];
    const color = hex(withContrast(fill, rival.ground, LEGIBLE));
    const border = rival.hasBorder ? { 'border-color': color } : { 'box-shadow': `inset 0 0 0 1px ${color}` };
    const box = { background: 'transparent', ...border };
    return change('turn the rival button into an outline', textRules(rival, { color }, box));
  }
  if (rival.texts.some(({ color }) => !alphaOf(parseColour(color)))) return [];
  const color = contrast(ink, fill) > 1.2 * QUIET_TEXT && hex(softened(ink, fill, QUIET_TEXT));
  const soften = (text: Declarations) => change(`soften the rival ${rival.kind}`, textRules(rival, text));
  // A lighter weight may wrap the text differently, and is then refused.
  return [
    ...(rival.fontWeight > MEDIUM ? soften({ color, 'font-weight': `${MEDIUM}` }) : []),
    ...(color ? soften({ color }) : []),
  ];
}
