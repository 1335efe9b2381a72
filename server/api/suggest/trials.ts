import type { Target } from '../../capture/elements/survey';
import type { Snapshot } from '../../capture/snapshot';
import { openSubject, type Subject } from '../../capture/styling/subject';
import type { LivePage } from '../page';
import { harmsLayout, misaligns } from './crowding';
import { harmsLegibility } from './legibility';
import { shows, type Reading } from './reading';
import type { Styled } from './recolour';
import { inPlace } from './resize';
import { sheetOf, type Change } from './sheet';
import { readSurroundings } from './surroundings';

/** An element that changes may touch, and how the page has it without them. */
export interface Watched {
  target: Target;
  subject: Subject;
  style: Styled;
}

/** Changes that were made in the page and did no harm. */
export interface Trial extends Reading {
  changes: Change[];
  css: string;
  /** The element with the changes. */
  style: Styled;
  /** What they tone down. */
  rival?: Watched;
}

export interface Bench {
  live: LivePage;
  /** The style sheet that the page was asked for with. */
  ownCss: string;
  fullPage: boolean;
  read: (snapshot: Snapshot, target: Target) => Promise<Reading>;
  /** Told before each try. */
  onTry: () => void;
}

/** Call it while the page is unchanged. `asked` is the selector that the target was found by. */
export async function watch(live: LivePage, snapshot: Snapshot, target: Target, asked: string): Promise<Watched> {
  const subject = await openSubject(live.page, target, asked);
  return { target, subject, style: await styleOf(subject, snapshot, target) };
}

/** Makes changes in the live page and measures them. Undefined if they do harm. */
export async function tryChanges(
  bench: Bench,
  changes: Change[],
  element: Watched,
  rival?: Watched,
): Promise<Trial | undefined> {
  const { live, ownCss, fullPage } = bench;
  const watched = rival ? [element, rival] : [element];
  const sheetFor = (changes: Change[]) => sheetOf(changes, element.subject.layer);

  /** It needs no screenshot, so it comes first. */
  async function fits(changes: Change[]): Promise<{ isHarmless: boolean; growth: number }> {
    const layouts = await Promise.all(watched.map(({ subject }) => subject.layouts(sheetFor(changes))));
    const [before, after] = layouts[0].map(({ pieces }) => pieces[0].box.height);
    return {
      isHarmless: !layouts.some(([was, is]) => harmsLayout(was, is, !fullPage)) && !misaligns(...layouts[0]),
      growth: after - before,
    };
  }

  bench.onTry();
  await live.setCss(ownCss);
  const { isHarmless, growth } = await fits(changes);
  const made = isHarmless ? changes : inPlace(element.style, changes, growth);
  if (!made || (!isHarmless && !(await fits(made)).isHarmless)) return undefined;

  const css = [ownCss, sheetFor(made)].filter(Boolean).join('\n');
  await live.setCss(css);
  const snapshot = await live.snapshot(watched.map(({ target }) => target.selector));
  const targets = snapshot.targets.filter(shows);
  if (targets.length < watched.length) return undefined;
  const styles = await Promise.all(watched.map(({ subject }, index) => styleOf(subject, snapshot, targets[index])));
  if (watched.some(({ style }, index) => harmsLegibility(style, styles[index]))) return undefined;
  // `changes` stays as asked, so that what is added to it later is fitted afresh.
  return { ...(await bench.read(snapshot, targets[0])), changes, css, style: styles[0], rival };
}

export async function styleOf(subject: Subject, snapshot: Snapshot, { kind, box }: Target): Promise<Styled> {
  const [look, surroundings] = await Promise.all([subject.look(), readSurroundings(snapshot, box)]);
  return { ...look, ...surroundings, kind, selector: subject.selector };
}
