import type { SuggestionRequest } from '../../../common/advice/suggestions';
import type { Hooks } from '../../../common/attention/analysis';
import type { Options } from '../../../common/models/options';
import type { StyleRule } from '../../../common/pages/elements';
import { sourceOf } from '../../capture/elements/source-of';
import { analyzeCapture, withLivePage, type LivePage } from '../page';
import type { Services } from '../services';
import { readTarget, shownTarget, type Reading } from './reading';

/** Measures a page and one element of it, and finds that element's style rules, in one visit. */
export function inspect(
  services: Services,
  { selector, ...request }: SuggestionRequest,
  options?: Partial<Options>,
  hooks: Hooks = {},
): Promise<Reading & { styles: StyleRule[] }> {
  return withLivePage(services, request, { selectors: [selector], signal: hooks.signal }, async (live) => {
    const snapshot = await live.snapshot([selector]);
    const target = shownTarget(snapshot.targets[0], selector, request.fullPage);
    const reading = readTarget(await analyzeCapture(services, snapshot, options, hooks), target);
    return { ...reading, styles: await stylesOf(live, target.selector, request.roots) };
  });
}

export async function stylesOf({ page }: LivePage, selector: string, roots = ['.']): Promise<StyleRule[]> {
  return (await sourceOf(page, selector, roots)).styles;
}
