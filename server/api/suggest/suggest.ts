import { gainWords, standingWords } from '../../../common/advice/suggestion-words';
import type { Standing, Suggestion, SuggestionRequest, Suggestions } from '../../../common/advice/suggestions';
import type { Hooks } from '../../../common/attention/analysis';
import { compareElements } from '../../../common/attention/elements';
import { noiseOf } from '../../../common/attention/noise';
import { noted, notesOf } from '../../../common/base/notes';
import type { Options } from '../../../common/models/options';
import type { StyleRule } from '../../../common/pages/elements';
import { analyzeCapture, withLivePage } from '../page';
import type { Services } from '../services';
import { choose, kindsOf } from './choose';
import { watchContest } from './contest';
import { stylesOf } from './inspect';
import { readTarget, shownTarget, type Reading } from './reading';
import { search } from './search';
import { titleOf } from './sheet';
import type { Bench, Trial } from './trials';

const MOST_PAYERS = 3;
/** About how many tries a search takes, for its progress. */
const USUAL_TRIES = 10;
const LOCKED =
  'Its style attribute holds !important, which no style sheet overrides. Take that out for simpler and stronger changes.';

/** Tries restrained changes of style in the live page, and gives the three that make an element stand out most. */
export function suggest(
  services: Services,
  { selector, ...request }: SuggestionRequest,
  options?: Partial<Options>,
  { signal, onProgress }: Hooks = {},
): Promise<Suggestions> {
  return withLivePage(services, request, { selectors: [selector], signal }, async (live) => {
    live.freeze();
    let tries = 0;
    const bench: Bench = {
      live,
      ownCss: live.css,
      fullPage: Boolean(request.fullPage),
      read: async (snapshot, target) =>
        readTarget(await analyzeCapture(services, snapshot, options, { signal, onProgress }), target),
      onTry: () =>
        onProgress?.({ message: 'Trying changes in the page', fraction: Math.min(0.95, tries++ / USUAL_TRIES) }),
    };
    const measure = async () => {
      const snapshot = await live.snapshot([selector]);
      return bench.read(snapshot, shownTarget(snapshot.targets[0], selector, request.fullPage));
    };

    const baseline = await measure();
    const [element, ...rivals] = await watchContest(live, selector, baseline);
    const styles = await stylesOf(live, element.target.selector, request.roots);
    const trials = await search(bench, baseline, element, rivals);
    // A page that changes by itself, as a carousel does, would lend its own change to whatever was being tried.
    await live.setCss(bench.ownCss);
    const { share } = baseline.element;
    const drift = Math.abs((await measure()).element.share - share);
    const suggestions = choose(
      trials.filter((trial) => trial.element.share - share > drift + noiseOf(trial.element.share)),
    );
    onProgress?.({ message: 'Trying changes in the page', fraction: 1 });
    return resultOf(baseline, styles, element.style.locked, suggestions);
  });
}

function resultOf(baseline: Reading, styles: StyleRule[], locked: string[], trials: Trial[]): Suggestions {
  const { parts: _, density: __, ...target } = baseline.element;
  const suggestions = trials.map((trial) => suggestionOf(baseline, trial));
  const best = suggestions.at(0);
  const outcome = best
    ? `The best change gives it ${gainWords(target, best)}.`
    : `No change that keeps the page legible and whole gains more than the noise. It keeps ${standingWords(target)}.`;
  return {
    url: baseline.page.url,
    target: { ...target, styles, png: baseline.page.png },
    suggestions,
    summary: locked.length ? `${outcome} ${LOCKED}` : outcome,
    ...noted(notesOf(baseline.page)),
  };
}

function suggestionOf(baseline: Reading, trial: Trial): Suggestion {
  const { changes, css, rival, page, element } = trial;
  const { share, seen, rank, box } = element;
  const standing: Standing = { share, seen, rank, box, png: page.png };
  const losses = compareElements(baseline.rivals, trial.rivals).filter(({ change, clear }) => clear && change < 0);
  return {
    title: titleOf(changes),
    changes: kindsOf(trial),
    css,
    ...standing,
    gain: share - baseline.element.share,
    payers: losses
      .toReversed()
      .slice(0, MOST_PAYERS)
      .map(({ element: { parts: _, ...payer }, change }) => ({ ...payer, change })),
    rival: rival && { selector: rival.target.selector, text: rival.target.text, source: rival.target.source },
  };
}
