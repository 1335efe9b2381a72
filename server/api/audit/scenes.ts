import { greatest } from 'd3-array';
import type { Item } from '../../../common/advice/audit';
import type { Analysis } from '../../../common/attention/analysis';
import { rankByScreen } from '../../../common/attention/elements';
import { measureBoxes, measureRegions, type Region } from '../../../common/attention/regions';
import type { Box } from '../../../common/geometry/types';
import { isNamed } from '../../capture/actions/find';
import { scoreOfLabel } from '../../capture/actions/main-action';
import type { Picture } from '../../images/picture';
import type { Observation } from './observe';
import { paintOf } from './rules/paint';
import type { Scene } from './rules/scene';

/** An image that is wider, such as a screenshot of a dense display, is judged at this width. */
const WIDEST = 1920;
/** In pixels. A link that paints more than a line of text is styled as a button, however faintly. */
const LEAST_BUTTON_HEIGHT = 30;

/** What the rules judge, for a page that was visited. */
export async function sceneOfPage(
  picture: Picture,
  analysis: Analysis,
  { snapshot, shapes, action }: Observation,
): Promise<Scene> {
  const scene = { ...(await sceneOf(picture, analysis)), shapes };
  const [target] = snapshot.targets;
  if (!action || 'fault' in target) return scene;
  const text = action.control.label || target.text;
  return { ...scene, action: { ...target, ...measureBoxes(analysis, target.parts), ...action, text } };
}

/** The same for an image. Its main action is one of its saved regions, or of the elements that a capture recorded. */
export async function sceneOfImage(picture: Picture, analysis: Analysis, regions: Item[], name?: string) {
  const scene = await sceneOf(picture, analysis);
  const items = [...regions.map((region) => ({ ...region, parts: [region.box] })), ...(analysis.elements ?? [])];
  const named = name && items.find(({ text, selector }) => selector === name || isNamed(text, name));
  const inferred = items.find(({ kind, text }) => kind === 'region' && namesAnAction(text)) ?? likeliestButton(scene);
  const action = named || inferred;
  return { ...scene, action: action && { ...action, named: Boolean(named) } } satisfies Scene;
}

export function itemsOfRegions(analysis: Analysis, regions: Region[]): Item[] {
  return measureRegions(analysis, regions)
    .sort((a, b) => a.rank - b.rank)
    .map(({ name, x, y, width, height, share, seen }) => ({
      kind: 'region',
      text: name,
      box: { x, y, width, height },
      share,
      seen,
    }));
}

async function sceneOf(picture: Picture, analysis: Analysis): Promise<Scene> {
  const { width, screens, elements = [] } = analysis;
  const scale = Math.min(1, WIDEST / width);
  const size = { width: Math.round(width * scale), height: Math.max(1, Math.round(screens[0].height * scale)) };
  const screenshot = { ...(await picture.decode(size, screens[0])), scale };
  return { analysis, screenshot, elements: rankByScreen(screens, elements)[0], shapes: [] };
}

function namesAnAction(name: string): boolean {
  return /\b(cta|button|action)\b/i.test(name) || scoreOfLabel(name) > 0;
}

/** With no markup to go by, it is the largest button that invites. */
function likeliestButton({ elements, screenshot }: Scene) {
  const looksLikeButton = (box: Box) => box.height >= LEAST_BUTTON_HEIGHT || paintOf(screenshot, box).isFilled;
  const buttons = elements.filter(
    ({ kind, text, box }) => scoreOfLabel(text) > 0 && (kind === 'button' || (kind === 'link' && looksLikeButton(box))),
  );
  return greatest(buttons, ({ box }) => box.width * box.height);
}
