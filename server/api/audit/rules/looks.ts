import { greatest } from 'd3-array';
import { noiseOf } from '../../../../common/attention/noise';
import { paintOf, type Paint } from './paint';
import { attentionOn, itemOf, quoted, shownAction, type Fault, type Scene } from './scene';

/** Rules on how the main action and the main heading look. */

/** A fill this far from its surroundings makes a button. */
export const FILLED = 0.2;
/** WCAG's least contrast ratios, for text and for large text. */
const LEGIBLE = { text: 4.5, large: 3 };
/** A fill with this chroma has a colour. White on a strong green or orange misses WCAG's ratio, but is not faint. */
const COLOURED = 0.12;
/** In CSS pixels. The height is WCAG's least for a target. `ofBody` compares the label with the page's own text. */
const LEAST_SIZE = { height: 24, font: 11.5, ofBody: 0.78 };
/** The shares below which an action is seen by few: one that is filled, and one that looks like text. */
const FEW = { filled: 0.008, plain: 0.03 };

const ratio = ({ contrast }: Paint) => `${(Math.floor(10 * contrast) / 10).toFixed(1)} to 1`;

export function faintAction(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  // A button that waits for its form to be filled in is faint on purpose.
  if (!action || action.control?.disabled) return undefined;
  const paint = paintOf(scene.screenshot, action.box);
  const least = paint.standsOut < FILLED ? LEGIBLE.text : paint.chroma < COLOURED ? LEGIBLE.large : 0;
  if (paint.contrast >= least) return undefined;
  return {
    title: 'The main action is faint',
    message: `${quoted(action)} has no strong colour, and its label has a contrast of only ${ratio(paint)}. It ${attentionOn(action)}.`,
    advice: 'Fill it with a strong colour, and give its label a contrast of at least 4.5 to 1.',
    culprits: [itemOf(action)],
  };
}

export function smallAction(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  if (!action?.control) return undefined;
  const { isButton, hasWords, size } = action.control;
  const isLow = isButton && Math.round(size.height) < LEAST_SIZE.height;
  if (!isLow && !(hasWords && size.font < Math.max(LEAST_SIZE.font, LEAST_SIZE.ofBody * size.bodyFont))) {
    return undefined;
  }
  const [height, font] = [size.height, size.font].map(Math.round);
  return {
    title: 'The main action is small',
    message: `${quoted(action)} is ${height} pixels high, with letters of ${font} pixels. It ${attentionOn(action)}.`,
    advice: 'Make its label at least as large as the text around it, and the button about 40 pixels high.',
    culprits: [itemOf(action)],
  };
}

export function unseenAction(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  if (!action || action.control?.disabled) return undefined;
  const isPlain = paintOf(scene.screenshot, action.box).standsOut < FILLED;
  if (action.share + noiseOf(action.share) >= (isPlain ? FEW.plain : FEW.filled)) return undefined;
  const ahead = scene.elements.filter(({ share }) => share > action.share + noiseOf(share)).length;
  const rank = ahead > 1 ? ` ${ahead} other elements draw more.` : '';
  return {
    title: 'The main action is seen by few',
    message: `${quoted(action)} ${attentionOn(action)}.${rank}`,
    advice: isPlain
      ? 'It has no fill to set it apart. Fill it with a strong colour.'
      : 'Move it next to what people look at first, such as the heading, or make it larger.',
    culprits: [itemOf(action)],
  };
}

export function faintHeading({ elements, screenshot }: Scene): Fault | undefined {
  const headings = elements.filter(({ kind }) => kind === 'heading');
  const heading = greatest(headings, ({ box }) => box.width * box.height);
  const paint = heading && paintOf(screenshot, heading.box);
  if (!paint || paint.contrast >= LEGIBLE.large || paint.chroma >= COLOURED) return undefined;
  return {
    title: 'The main heading is faint',
    message: `${quoted(heading)} has a contrast of only ${ratio(paint)}. It ${attentionOn(heading)}.`,
    advice: 'Give it a contrast of at least 3 to 1 with what lies behind it.',
    culprits: [itemOf(heading)],
  };
}
