import { alphaOf, contrast, hex, parseColour, softened, withContrast } from './colours';
import { LEGIBLE } from './palette';
import { coloursOf, isFilled, textRules, type Styled } from './recolour';
import type { Change } from './sheet';

/** The contrast that a quietened text keeps. Any less, and a heading would look disabled. */
const QUIET_TEXT = 7;
const MEDIUM = 500;

/** Tones down a rival in the way that a designer would. It stays as large and as legible as it needs to be. */
export function quieten(rival: Styled): Change[] {
  const change = (words: string, rules: Change['rules']): Change[] => [{ kind: 'quieten', words, rules }];
  const { ink, fill } = coloursOf(rival);
  if (rival.kind === 'image') {
    // Unlike a fade, this keeps the contrast of any words in the picture.
    return rival.texts.length
      ? []
      : change('mute the rival picture', { [rival.selector]: { filter: 'saturate(0.45)' } });
  }
  if (!ink || !rival.isPlain || rival.fades.flat().length || rival.locked.length) return [];

  if (isFilled(rival)) {
    if (rival.kind !== 'button' && rival.kind !== 'link') return [];
    const color = hex(withContrast(fill, rival.ground, LEGIBLE));
    const border = rival.hasBorder ? { 'border-color': color } : { 'box-shadow': `inset 0 0 0 1px ${color}` };
    const box = { background: 'transparent', ...border };
    return change('turn the rival button into an outline', textRules(rival, { color }, box));
  }
  const text = {
    color: contrast(ink, fill) > 1.2 * QUIET_TEXT && hex(softened(ink, fill, QUIET_TEXT)),
    'font-weight': rival.fontWeight > MEDIUM && `${MEDIUM}`,
  };
  const isLoud = Object.values(text).some(Boolean) && rival.texts.every(({ color }) => alphaOf(parseColour(color)));
  return isLoud ? change(`soften the rival ${rival.kind}`, textRules(rival, text)) : [];
}
