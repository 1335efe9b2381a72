import { isLegible } from './legibility';
import { quieten } from './quieten';
import type { Reading } from './reading';
import { colourings, isFilled, isFilledControl } from './recolour';
import { embolden, enlarge, giveRoom, scalesOf, widen } from './resize';
import type { Change } from './sheet';
import { tryChanges, type Bench, type Trial, type Watched } from './trials';

/** The boldest changes are tried only while the share is less than this many times what it was. */
const ENOUGH = 2.2;
/** A change is added to others only if it multiplies their share by this much, so that none is idle. */
const WORTHWHILE = 1.05;
/** A colour that is less the page's own must multiply the share by this much to take the lead. */
const CLEARLY_BETTER = 1.15;

const gains = (a: Reading, b: Reading, factor: number) => a.element.share > factor * b.element.share;

/** Colours the element in each way, and then adds size, a quieter rival and room. Gives every try that did no harm. */
export async function search(bench: Bench, baseline: Reading, element: Watched, rivals: Watched[]): Promise<Trial[]> {
  const kept: Trial[] = [];
  const untouched: Trial = { ...baseline, changes: [], css: bench.ownCss, style: element.style };
  const isEnough = (trial: Trial) => gains(trial, baseline, ENOUGH);

  /** Adds the first of the alternatives that does no harm, if it is worthwhile. */
  async function add(base: Trial, alternatives: Change[][], rival = base.rival): Promise<Trial> {
    for (const changes of alternatives.filter((each) => each.length)) {
      const trial = await tryChanges(bench, [...base.changes, ...changes], element, rival);
      if (!trial) continue;
      if (!gains(trial, base, WORTHWHILE)) break;
      kept.push(trial);
      return trial;
    }
    return base;
  }

  /** Each list of sizes starts with the boldest, and goes on to those that fit into less space. */
  function sizesOf({ style }: Trial): Record<'usual' | 'most', Change[][]> {
    const { slight, usual, most } = scalesOf(style);
    const bold = embolden(style);
    const sized = (scale: number) => [...enlarge(style, scale), ...bold];
    return {
      usual: [sized(usual), sized(slight), [...widen(style), ...bold], enlarge(style, slight), bold],
      most: most > usual ? [sized(most), sized((usual + most) / 2)] : [],
    };
  }

  async function addQuiet(base: Trial, among = rivals): Promise<Trial> {
    for (const rival of among) {
      const trial = await add(base, quieten(rival.style), rival);
      if (trial !== base) return trial;
    }
    return base;
  }

  const looks: Trial[] = [];
  for (const changes of colourings(element.style, await element.subject.pageStyle())) {
    const trial = changes.length ? await tryChanges(bench, changes, element) : untouched;
    if (trial) looks.push(trial);
  }
  kept.push(...looks);

  // A designer would make a button solid before anything else, and only a solid one can grow by its padding.
  const candidates = preferring(
    preferring(looks.length ? looks : [untouched], ({ style }) => isLegible(style)),
    ({ style }) => isFilled(style),
  );
  const lead = candidates.reduce((best, trial) => (gains(trial, best, CLEARLY_BETTER) ? trial : best));
  const grown = await add(lead, sizesOf(lead).usual);
  // A second solid button is better quiet in any case. A headline or a picture gives way only where that is needed.
  const buttons = rivals.filter(({ style }) => isFilledControl(style));
  let best = await addQuiet(grown, isEnough(grown) ? buttons : rivals);
  if (isEnough(grown) && !best.rival)
    await addQuiet(
      lead,
      rivals.filter((rival) => !buttons.includes(rival)),
    );
  if (!isEnough(best)) {
    const larger = await add(lead, sizesOf(lead).most);
    if (gains(larger, best, 1)) best = isEnough(larger) ? larger : await addQuiet(larger);
  }
  await add(isEnough(best) ? lead : best, [giveRoom(element.style)]);

  // Another colouring gives the user a choice, and may do better at a larger size.
  const others = looks.filter((trial) => trial !== lead && isLegible(trial.style));
  for (const other of isEnough(best) ? others.slice(0, 1) : others) {
    const { usual, most } = sizesOf(other);
    await add(other, isEnough(best) ? usual : [...most, ...usual]);
  }
  return preferring(kept, ({ style }) => isLegible(style)).filter(({ changes }) => changes.length);
}

/** Those that pass, or all if none does. */
function preferring<T>(items: T[], passes: (item: T) => boolean): T[] {
  return items.some(passes) ? items.filter(passes) : items;
}
