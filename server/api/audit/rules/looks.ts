import { greatest } from 'd3-array';
import { noiseOf } from '../../../../common/attention/noise';
import { paintOf, type Paint } from './paint';
import { attentionOn, isSure, itemOf, quoted, shownAction, type Action, type Fault, type Scene } from './scene';

/** Rules on how the main action and the main heading look. */

/** WCAG's least contrast ratios, for text and for large text. */
const LEGIBLE = { text: 4.5, large: 3 };
/** A fill with this chroma has a colour. White on a strong green or orange misses WCAG's ratio, but is not faint. */
const COLOURED = 0.12;
/** Black and white fills are not grey: they stand out as much as a colour does. */
const GREY = { chroma: 0.05, darkest: 0.42, lightest: 0.93 };
/** Anything more transparent looks switched off. */
const LEAST_OPACITY = 0.62;
/** In CSS pixels. The height is WCAG's least for a target. */
const LEAST_SIZE = { height: 24, font: 13 };
/** An action with a smaller share is seen by few. */
const FEW = 0.013;

const ratio = ({ contrast }: Paint) => `${(Math.floor(10 * contrast) / 10).toFixed(1)} to 1`;

/** A button that waits for its form to be filled in is faint on purpose. */
function enabledAction(scene: Scene): Action | undefined {
  const action = shownAction(scene);
  return action?.control?.disabled ? undefined : action;
}

export function faintAction(scene: Scene): Fault | undefined {
  const action = enabledAction(scene);
  if (!action) return undefined;
  const paint = paintOf(scene.screenshot, action.box);
  const least = !paint.isFilled ? LEGIBLE.text : paint.chroma < COLOURED ? LEGIBLE.large : 0;
  const { opacity = 1 } = action.control ?? {};
  if (paint.contrast >= least && opacity >= LEAST_OPACITY) return undefined;
  const look =
    opacity < LEAST_OPACITY
      ? `is drawn at ${Math.round(100 * opacity)}% opacity, so it looks switched off`
      : `has no strong colour, and its label has a contrast of only ${ratio(paint)}`;
  return {
    title: 'The main action is faint',
    message: `${quoted(action)} ${look}. It ${attentionOn(action)}.`,
    advice: 'Fill it with a strong colour, and give its label a contrast of at least 4.5 to 1.',
    culprits: [itemOf(action)],
  };
}

export function plainAction(scene: Scene): Fault | undefined {
  const action = enabledAction(scene);
  // Any page has some plain button, which need not be meant to lead.
  if (!action || !isSure(action)) return undefined;
  const { isFilled, chroma, lightness } = paintOf(scene.screenshot, action.box);
  const isGrey = chroma < GREY.chroma && lightness > GREY.darkest && lightness < GREY.lightest;
  if (isFilled && !isGrey) return undefined;
  const look = isFilled ? 'is grey, like a button of second rank' : 'has no fill that sets it apart from its ground';
  return {
    title: isFilled ? 'The main action is grey' : 'The main action does not stand out',
    message: `${quoted(action)} ${look}. It ${attentionOn(action)}.`,
    advice: 'Fill it with a strong colour that differs from what lies around it.',
    culprits: [itemOf(action)],
  };
}

export function smallAction(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  if (!action?.control || !isSure(action)) return undefined;
  const { isButton, hasWords, size } = action.control;
  const [height, font] = [size.height, size.font].map(Math.round);
  if (!(isButton && height < LEAST_SIZE.height) && !(hasWords && font < LEAST_SIZE.font)) return undefined;
  return {
    title: 'The main action is small',
    message: `${quoted(action)} is ${height} pixels high, with letters of ${font} pixels. It ${attentionOn(action)}.`,
    advice: 'Make its label at least as large as the text around it, and the button about 40 pixels high.',
    culprits: [itemOf(action)],
  };
}

export function unseenAction(scene: Scene): Fault | undefined {
  const action = enabledAction(scene);
  if (!action || !isSure(action) || action.share + noiseOf(action.share) >= FEW) return undefined;
  const ahead = scene.elements.filter(({ share }) => share > action.share + noiseOf(share)).length;
  const rank = ahead > 1 ? ` ${ahead} other elements draw more.` : '';
  return {
    title: 'The main action is seen by few',
    message: `${quoted(action)} ${attentionOn(action)}.${rank}`,
    advice: 'Move it next to what people look at first, such as the heading, or make it larger.',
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
