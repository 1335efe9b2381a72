import { RULES, type AuditedView, type Item } from '../../../common/advice/audit';
import { screenOf } from '../../../common/attention/elements';
import { groupBy } from '../../../common/base/maps';
import type { Picture } from '../../images/picture';
import type { Observation } from './observe';
import { drawEvidence, drawScreenfuls, type IllustratedFinding } from './report/pictures';
import { judge } from './rules/rules';
import { isAboveFold, itemOf, type Scene } from './rules/scene';

/** For each screenful. `saliency page --json` lists them all. */
const ELEMENTS_KEPT = 10;

interface Reviewed {
  name: string;
  viewport?: string;
  picture: Picture;
  scene: Scene;
  regions?: Item[];
  scrolled?: Observation['scrolled'];
}

/** Judges a scene, and draws what the report shows of it. Nothing large is left to keep. */
export async function review({ name, viewport, picture, scene, regions = [], scrolled }: Reviewed) {
  const { analysis, screenshot } = scene;
  const area = { x: 0, width: analysis.width, ...analysis.screens[0] };
  const caption = viewport ? `The first screenful on ${viewport}` : 'The first screenful';

  const findings = judge(scene).map(async ({ rule, ...fault }): Promise<IllustratedFinding> => {
    const [culprit] = fault.culprits;
    const isOutOfSight = rule === 'below-the-fold' || rule === 'missing-action';
    const evidence = [await drawEvidence(screenshot, area, caption, isOutOfSight ? [] : fault.culprits, fault.action)];
    if (rule === 'below-the-fold' && scrolled) {
      evidence.push(await drawEvidence(scrolled.image, area, 'After scrolling', [{ ...culprit, box: scrolled.box }]));
    }
    const { source, usedAt } = culprit;
    const where = { page: name, viewports: viewport ? [viewport] : [], source, usedAt };
    return { finding: { rule, severity: RULES[rule], ...where, ...fault }, evidence };
  });
  const [screenfuls, ...illustrated] = await Promise.all([drawScreenfuls(picture, screenshot, analysis), ...findings]);
  return { view: viewOf(scene, regions, viewport), screenfuls, findings: illustrated };
}

function viewOf({ analysis, action }: Scene, regions: Item[], viewport?: string): AuditedView {
  const { width, height, model, hotspots, screens, notes, noteKinds } = analysis;
  const isAction = ({ selector, text }: Item) => (selector ?? text) === (action?.selector ?? action?.text);
  const items = [...regions.map((region) => ({ ...region, parts: [] })), ...(analysis.elements ?? [])];
  const byScreen = groupBy(
    items.sort((a, b) => b.share - a.share),
    (item) => screenOf(screens, item),
  );
  const elements = screens.flatMap((_, screen) =>
    (byScreen.get(screen) ?? [])
      .filter((item, index) => index < ELEMENTS_KEPT || isAction(item))
      .map((item) => ({ ...itemOf(item), screen, isAction: isAction(item) })),
  );
  const main = action && { ...itemOf(action), named: action.named, onFirstScreen: isAboveFold(analysis, action.box) };
  return { viewport, width, height, model, action: main, hotspots, elements, notes, noteKinds };
}
