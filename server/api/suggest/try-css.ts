import type { Hooks, PageAnalysis } from '../../../common/attention/analysis';
import type { Options } from '../../../common/models/options';
import type { PageRequest } from '../../../common/pages/types';
import type { Snapshot } from '../../capture/snapshot';
import { analyzeCapture, withLivePage } from '../page';
import type { Services } from '../services';
import { harmsLayout } from './crowding';
import { harmsLegibility } from './legibility';
import { readTarget, shownTarget, shows, type Reading } from './reading';
import { styleOf, watch } from './trials';

/** `hidden`: the element no longer shows. The others are what `suggest` refuses a change for. */
export type Harm = 'hidden' | 'layout' | 'contrast';

export interface CssTrial {
  before: PageAnalysis;
  after: PageAnalysis;
  /** With a selector: the element in each version, and the harm that the rules do to it or around it. */
  element?: { before: Reading['element']; after?: Reading['element']; harms: Harm[] };
}

/** Measures a page without and with some style rules, in one visit. */
export function tryCss(
  services: Services,
  { selector, rules, ...request }: PageRequest & { rules: string; selector?: string },
  options?: Partial<Options>,
  hooks: Hooks = {},
): Promise<CssTrial> {
  const selectors = selector ? [selector] : [];
  const analyze = (snapshot: Snapshot) => analyzeCapture(services, snapshot, options, hooks);
  return withLivePage(services, request, { selectors, signal: hooks.signal }, async (live) => {
    live.freeze();
    const earlier = await live.snapshot(selectors);
    const target = selector ? shownTarget(earlier.targets[0], selector, request.fullPage) : undefined;
    const watched = target && (await watch(live, earlier, target, target.selector));
    const layouts = await watched?.subject.layouts(rules);
    await live.setCss(`${live.css}\n${rules}`);
    const later = await live.snapshot(selectors);
    const pages = { before: await analyze(earlier), after: await analyze(later) };
    if (!watched || !layouts) return pages;

    const before = readTarget(pages.before, watched.target).element;
    const [changed] = later.targets;
    if (!shows(changed)) return { ...pages, element: { before, harms: ['hidden'] } };
    const harms: Harm[] = [];
    if (harmsLayout(...layouts, false)) harms.push('layout');
    if (harmsLegibility(watched.style, await styleOf(watched.subject, later, changed))) harms.push('contrast');
    return { ...pages, element: { before, after: readTarget(pages.after, changed).element, harms } };
  });
}
