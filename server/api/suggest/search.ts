import { isClearChange } from '../../../common/attention/noise';
import { quieten } from './quieten';
import type { Reading } from './reading';
import { colourings } from './recolour';
import { embolden, enlarge, giveRoom, scalesOf } from './resize';
import type { Change } from './sheet';
import { tryChanges, type Bench, type Trial, type Watched } from './trials';

/** The largest scale is tried only while the share is less than this many times what it was. */
const ENOUGH = 2.2;

const beats = (a: Reading, b: Reading) =>
  a.element.share > b.element.share && isClearChange(b.element.share, a.element.share);

/**
 * Colours the element in each way, and then adds to the best colouring and to the element's own: size, a quieter
 * rival, room. An addition stays only if it gains more than the noise, so no suggestion carries an idle change.
 */
export async function search(bench: Bench, baseline: Reading, element: Watched, rivals: Watched[]): Promise<Trial[]> {
  const kept: Trial[] = [];
  const attempt = (changes: Change[], rival?: Watched) => tryChanges(bench, changes, element, rival);
  const untouched: Trial = { ...baseline, changes: [], css: bench.ownCss, style: element.style };

  /** Adds the first of the alternatives that does no harm. */
  async function add(base: Trial, alternatives: Change[][], rival = base.rival): Promise<Trial> {
    for (const changes of alternatives.filter((each) => each.length)) {
      const trial = await attempt([...base.changes, ...changes], rival);
      if (!trial) continue;
      if (!beats(trial, base)) break;
      kept.push(trial);
      return trial;
    }
    return base;
  }

  async function extend(coloured: Trial, isLead: boolean): Promise<void> {
    const { slight, usual, most } = scalesOf(coloured.style);
    const bold = embolden(coloured.style);
    const sized = (scale: number) => [...enlarge(coloured.style, scale), ...bold];
    let best = await add(coloured, [sized(usual), sized(slight), enlarge(coloured.style, slight), bold]);
    if (isLead && most > usual && best.element.share < ENOUGH * baseline.element.share) {
      const larger = await add(coloured, [sized(most), sized((usual + most) / 2)]);
      if (beats(larger, best)) best = larger;
      else if (larger !== coloured && best !== coloured) kept.pop();
    }
    const unrivalled = best;
    for (const rival of rivals) {
      if (best === unrivalled) best = await add(unrivalled, [quieten(rival.style)], rival);
    }
    if (isLead) await add(best, [giveRoom(element.style)]);
  }

  const looks: (Trial | undefined)[] = [];
  for (const changes of colourings(element.style, await element.subject.pageStyle())) {
    looks.push(changes.length ? await attempt(changes) : untouched);
  }
  const [own = untouched] = looks;
  const harmless = looks.filter((trial) => trial !== undefined);
  kept.push(...harmless);
  // The earlier colour is more the page's own, so a later one must be clearly better.
  const lead = harmless.reduce((best, trial) => (beats(trial, best) ? trial : best), own);
  await extend(lead, true);
  if (lead !== own && looks[0]) await extend(own, false);
  return kept.filter((trial) => beats(trial, baseline));
}
