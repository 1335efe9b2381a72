import { greatest, sum } from 'd3-array';
import type { Item } from '../../../../common/advice/audit';
import { noiseOf } from '../../../../common/attention/noise';
import { measureBoxes } from '../../../../common/attention/regions';
import { percent } from '../../../../common/base/numbers';
import { intersect } from '../../../../common/geometry/boxes';
import type { Box } from '../../../../common/geometry/types';
import { FILLED } from './looks';
import { paintOf } from './paint';
import { findPatches } from './patches';
import { attentionOn, itemOf, quoted, shownAction, type Fault, type Scene } from './scene';

/** Rules on what takes attention from the main action. */

/** `area` is a part of the screenful, `filled` a part of the patch's box, and `ofAction` a part of the action's share. */
const DECORATION = { leastArea: 0.003, mostArea: 0.3, filled: 0.4, share: 0.025, ofAction: 0.5, alone: 0.08 };
/** So many other filled buttons compete, if together they draw this part of the action's share. */
const COMPETITION = { buttons: 2, ofAction: 0.5 };
/** In pixels. Anything higher that can be pressed is a card or a banner. */
const HIGHEST_BUTTON = 90;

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

  const thing = loudest.kind === 'image' ? 'A picture in loud colours' : 'A patch of loud colour';
  const found = `${thing}${loudest.text && `, ${quoted(loudest)},`} ${attentionOn(loudest)}.`;
  const advice = 'If it is only there to decorate, mute its colours, shrink it or remove it.';
  if (!action) return { title: 'A decoration takes much of the attention', message: found, advice, culprits: [loudest] };
  return {
    title: `A decoration ${clearlyExceeds(loudest.share, action.share) ? 'outdraws' : 'competes with'} the main action`,
    message: `${found} ${quoted(action)} ${attentionOn(action)}.`,
    advice,
    culprits: [loudest],
    action: itemOf(action),
  };
}

function decorationsOf({ analysis, screenshot, elements, shapes, action }: Scene): Item[] {
  const screen = { width: analysis.width, height: analysis.screens[0].height };
  const controls = elements.filter((element) => isPressable(element) || element.kind === 'field');
  const purposeful = [...controls, ...elements.filter(({ kind }) => kind === 'heading'), ...(action ? [action] : [])];
  const within = (box: Box, items: Item[]) => items.filter((item) => areaOf(intersect(item.box, box)) > areaOf(item.box) / 2);
  const isGround = (box: Box) =>
    box.width * box.height > DECORATION.mostArea * screen.width * screen.height || within(box, purposeful).length > 1;

  const ignored = purposeful.flatMap((item) => item.parts.map((part) => grown(part, 2)));
  return findPatches(screenshot, ignored, isGround).flatMap(({ box, filled }) => {
    const area = areaOf(box) / (screen.width * screen.height);
    if (area < DECORATION.leastArea || filled < DECORATION.filled || isGround(box)) return [];
    const closest = <T extends { box: Box }>(things: T[]) => {
      const thing = greatest(things, (thing) => overlap(thing.box, box));
      return thing && overlap(thing.box, box) > 0.4 ? thing : undefined;
    };
    const { share, seen } = measureBoxes(analysis, [box]);
    const element = closest(elements);
    const text = within(box, elements).at(0)?.text ?? '';
    const item = element ?? { kind: 'shape' as const, text, selector: closest(shapes)?.selector };
    return itemOf({ ...item, box, share, seen });
  });
}

export function competingButtons(scene: Scene): Fault | undefined {
  const action = shownAction(scene);
  if (!action) return undefined;
  const filled = scene.elements.filter(
    (element) =>
      isPressable(element) &&
      /\p{L}{2}/u.test(element.text) &&
      element.box.width > 1.2 * element.box.height &&
      overlap(element.box, action.box) < 0.5 &&
      isSolid(scene, element.box),
  );
  // One action that is offered on each row or card, or again in the menu, is no rival of itself.
  const rivals = filled.filter((button, index) => {
    const twins = [action, ...filled.slice(0, index)].filter(({ text }) => text === button.text);
    return !twins.length || [action, ...filled].some((other) => other !== button && intersect(grown(other.box, 20), button.box));
  });
  const share = sum(rivals, ({ share }) => share);
  if (rivals.length < COMPETITION.buttons || !clearlyExceeds(share, COMPETITION.ofAction * action.share)) {
    return undefined;
  }
  const names = [...rivals.slice(0, 3).map(quoted), ...(rivals.length > 3 ? [`${rivals.length - 3} more`] : [])];
  return {
    title: 'Several buttons compete',
    message: `${new Intl.ListFormat('en-GB').format(names)} are filled with strong colour, and together draw ${percent(share)} of attention. ${quoted(action)} ${attentionOn(action)}.`,
    advice: 'Keep one filled button, and give the others an outline or make them links.',
    culprits: rivals.map(itemOf),
    action: itemOf(action),
  };
}

function isSolid({ screenshot }: Scene, box: Box): boolean {
  return paintOf(screenshot, box).standsOut >= FILLED;
}
