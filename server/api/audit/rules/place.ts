import { isAboveFold, isSure, itemOf, quoted, type Fault, type Scene } from './scene';

/** Rules on whether the main action can be seen at all. They read the layout alone, which has no noise. */

/** A form of so many fields that starts on the first screenful may end below it, if its button follows this closely. */
const LONG_FORM = { fields: 5, gap: 160 };
/** An action is covered if less than this part of it shows. */
const LEAST_SHOWN = 0.4;

export function coveredAction({ analysis, action }: Scene): Fault | undefined {
  if (!action || !isAboveFold(analysis, action.box)) return undefined;
  const shown = action.parts.reduce((area, { width, height }) => area + width * height, 0);
  if (shown >= LEAST_SHOWN * action.box.width * action.box.height || !isSure(action)) return undefined;
  return {
    title: 'The main action is covered',
    message: `${quoted(action)} is on the first screenful, but something covers it or cuts it off.`,
    advice: 'Move what lies over it, such as a banner or a chat window, or move the action clear of it.',
    culprits: [itemOf(action)],
  };
}

export function missingAction({ action, wider }: Scene): Fault | undefined {
  // What stands in a menu bar is expected to move into the menu.
  if (action || !wider || !isSure(wider) || (!wider.named && wider.control?.zone === 'navigation')) return undefined;
  return {
    title: 'The main action is missing on a smaller screen',
    message: `${quoted(wider)} shows on a wider screen. Here it is hidden, and no other button takes its place.`,
    advice: 'Keep it on small screens, if need be with a shorter label.',
    culprits: [itemOf(wider)],
  };
}

export function belowTheFold({ analysis, action, wider }: Scene): Fault | undefined {
  if (!action || isAboveFold(analysis, action.box)) return undefined;
  const form = action.control?.form;
  const endsLongForm = form && form.top < 1 && form.fields >= LONG_FORM.fields && form.gap < LONG_FORM.gap;
  const hasFallen = wider?.text === action.text && isSure(wider);
  // Any long page has some button further down.
  if (!action.named && !hasFallen && (endsLongForm || !isSure(action))) return undefined;
  const { y, height } = action.box;
  const scroll = Math.round(y + height - analysis.screens[0].height);
  return {
    title: 'The main action is below the fold',
    message: `People must scroll ${scroll} pixels to see all of ${quoted(action)}. Those who do not scroll never see it.`,
    advice: 'Shorten what stands above it, or repeat it near the top.',
    culprits: [itemOf(action)],
  };
}
