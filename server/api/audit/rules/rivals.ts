import { greatest, sum } from 'd3-array';
import type { Item } from '../../../../common/advice/audit';
import { noiseOf } from '../../../../common/attention/noise';
import { measureBoxes } from '../../../../common/attention/regions';
import { percent } from '../../../../common/base/numbers';
import { intersect } from '../../../../common/geometry/boxes';
import type { Box } from '../../../../common/geometry/types';
import { paintOf } from './paint';
import { findPatches } from './patches';
import { attentionOn, itemOf, quoted, shownAction, type Fault, type Scene } from './scene';

/** Rules on what takes attention from the main action. */

/** A decoration's size, as parts of the screenful. */
const AREA = { least: 0.003, most: 0.3 };
/** A patch must be loud in this part of its box. */
const LEAST_LOUD = 0.4;
/** The least share of a decoration: in all, as a part of the action's share, and where no action shows. */
const DECORATION = { share: 0.025, ofAction: 0.5, alone: 0.08 };
/** So many other filled buttons compete, if together they draw this part of the action's share. More always do. */
const COMPETITION = { buttons: 2, ofAction: 0.3 };
/** Where no action shows, so many filled buttons compete with each other. */
const CROWD = 4;
/** In pixels. Anything higher that can be pressed is a card or a banner. */
const HIGHEST_BUTTON = 90;
/** In pixels. Buttons this close are one group, whatever their labels. */
const BESIDE = 32;

const areaOf = (box?: Box) => (box ? box.width * box.height : 0);
/** From 0 for boxes apart to 1 for equal ones. */
const overlap = (a: Box, b: Box) => areaOf(intersect(a, b)) / Math.max(areaOf(a), areaOf(b));
const grown = ({ x, y, width, height }: Box, by: number) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const clearlyExceeds = (share: number, other: number) => share - noiseOf(share) > other + noiseOf(other);
const isPressable = ({ kind, box }: Item) => ['button', 'link'].includes(kind) && box.height <= HIGHEST_BUTTON;

export function loudDecoration(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  // With no elements, as in a plain image, a patch of colour may well be the button.
  if (!action && !scene.elements.length) return undefined;
  const loudest = greatest(decorationsOf(scene), ({ share }) => share);
  const least = action ? Math.max(DECORATION.share, DECORATION.ofAction * action.share) : DECORATION.alone;
  if (!loudest || !clearlyExceeds(loudest.share, least)) return undefined;

  const thing = loudest.kind === 'image' ? 'A picture' : 'An eye-catching shape';
  const found = `${thing}${loudest.text && `, ${quoted(loudest)},`} ${attentionOn(loudest)}.`;
  const advice = 'If it is only there to decorate, mute its colours, shrink it or remove it.';
  if (!action)
    return { title: 'A decoration takes much of the attention', message: found, advice, culprits: [loudest] };
  return {
    title: `A decoration ${clearlyExceeds(loudest.share, action.share) ? 'outdraws' : 'competes with'} the main action`,
    message: `${found} ${quoted(action)} ${attentionOn(action)}.`,
    advice,
    culprits: [loudest],
    action: itemOf(action),
  };
}

/** Patches of loud colour, and ornaments of any colour. */
function decorationsOf({ analysis, screenshot, elements, shapes, action }: Scene): Item[] {
  const screen = { x: 0, width: analysis.width, ...analysis.screens[0] };
  const screenArea = areaOf(screen);
  const purposeful = [
    ...elements.filter((element) => isPressable(element) || ['field', 'heading'].includes(element.kind)),
    ...(action && !elements.some(({ box }) => overlap(box, action.box) > 0.5) ? [action] : []),
  ];
  const within = (box: Box, items: Item[]) =>
    items.filter((item) => areaOf(intersect(item.box, box)) > areaOf(item.box) / 2);
  // A section of the page may show only its top, or a large picture only its edge.
  const grounds = shapes.flatMap(({ box }) => (areaOf(box) > AREA.most * screenArea && intersect(box, screen)) || []);
  const isGround = (box: Box) =>
    areaOf(box) > AREA.most * screenArea ||
    grounds.some((ground) => overlap(ground, box) > 0.7) ||
    within(box, purposeful).length > 1 ||
    within(box, action ? [action] : []).length > 0;
  const closest = <T extends { box: Box }>(things: T[], box: Box) => {
    const thing = greatest(things, (thing) => overlap(thing.box, box));
    return thing && overlap(thing.box, box) > 0.4 ? thing : undefined;
  };

  const ignored = purposeful.flatMap((item) => item.parts.map((part) => grown(part, 2)));
  const patches = findPatches(screenshot, ignored, isGround).filter(({ filled }) => filled >= LEAST_LOUD);
  // Where its colours are not loud, it must draw more than its area would by chance.
  const ornaments = shapes.filter(
    ({ isOrnament, box }) => isOrnament && !within(box, purposeful).length && measureBoxes(analysis, [box]).density > 1,
  );
  return [...patches, ...ornaments]
    .filter(({ box }) => areaOf(box) >= AREA.least * screenArea && !isGround(box))
    .map(({ box }) => {
      const text = within(box, elements).at(0)?.text ?? '';
      const item = closest(elements, box) ?? { kind: 'shape' as const, text, selector: closest(shapes, box)?.selector };
      return itemOf({ ...item, box, ...measureBoxes(analysis, [box]) });
    });
}

export function competingButtons(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  const rivals = rivalsOf(scene, action);
  const share = sum(rivals, ({ share }) => share);
  const least = rivals.length === COMPETITION.buttons ? COMPETITION.ofAction * (action?.share ?? 0) : 0;
  if (rivals.length < (action ? COMPETITION.buttons : CROWD) || !clearlyExceeds(share, least)) return undefined;

  const labels = [...new Set(rivals.map(quoted))];
  const examples = new Intl.ListFormat('en-GB').format(labels.slice(0, 3));
  const buttons = `${rivals.length} ${action ? 'other ' : ''}filled buttons (${labels.length > 3 ? 'such as ' : ''}${examples})`;
  const rest = action ? `${quoted(action)} ${attentionOn(action)}.` : 'None of them is marked as the main one.';
  return {
    title: 'Several buttons compete',
    message: `${buttons} together draw ${percent(share)} of attention. ${rest}`,
    advice: 'Keep one filled button, and give the others an outline or make them links.',
    culprits: rivals.map(itemOf),
    action: action && itemOf(action),
  };
}

function rivalsOf({ elements, screenshot }: Scene, action?: Item): Item[] {
  const filled = elements.filter(
    (element) =>
      isPressable(element) &&
      /\p{L}{2}/u.test(element.text) &&
      element.box.width > 1.2 * element.box.height &&
      !(action && overlap(element.box, action.box) > 0.5) &&
      paintOf(screenshot, element.box).isFilled,
  );
  const all = [...(action ? [action] : []), ...filled];
  // One action that is offered on each row or card, or again in the menu, is no rival of itself.
  return filled.filter((button) => {
    const isRepeat = all.find(({ text }) => text === button.text) !== button;
    return !isRepeat || all.some((other) => other !== button && intersect(grown(other.box, BESIDE), button.box));
  });
}
