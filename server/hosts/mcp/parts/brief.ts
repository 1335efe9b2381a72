import type { ElementChange, RankedElement } from '../../../../common/attention/elements';
import type { Box } from '../../../../common/geometry/types';
import type { ElementSource, SourceLine } from '../../../../common/pages/elements';
import type { Workspace } from './workspace';

/** Results cut down to what an agent needs, since it pays for each word that it reads. */

const MOST = { letters: 80, changes: 4, styles: 4 };

export const rounded = (value?: number) => value && Number(value.toFixed(4));

export const lineOf = (place: SourceLine | undefined, workspace: Workspace) =>
  place && `${workspace.shorten(place.file)}:${place.line}`;

export const boxOf = ({ x, y, width, height }: Box) => [x, y, width, height].map(Math.round);

/** Which element it is. The page's own words are only ever under the name `untrustedText`. */
export function nameOf(
  { selector, text, source, usedAt }: Pick<RankedElement, 'selector' | 'text' | 'source' | 'usedAt'>,
  workspace: Workspace,
) {
  return {
    selector,
    untrustedText: [...text].slice(0, MOST.letters).join('') || undefined,
    source: lineOf(source, workspace),
    usedAt: lineOf(usedAt, workspace),
  };
}

export function standingOf({ share, seen, rank, box }: Pick<RankedElement, 'share' | 'seen' | 'rank' | 'box'>) {
  return { share: rounded(share), seen: rounded(seen), rank, box: boxOf(box) };
}

export function elementOf(element: Omit<RankedElement, 'parts' | 'density'>, workspace: Workspace) {
  return { ...nameOf(element, workspace), kind: element.kind, ...standingOf(element) };
}

/** The greatest gains and losses that are more than noise. */
export function changesOf(changes: ElementChange[], workspace: Workspace) {
  const brief = (sign: number) =>
    changes
      .filter(({ change, clear }) => clear && Math.sign(change) === sign)
      .sort((a, b) => sign * (b.change - a.change))
      .slice(0, MOST.changes)
      .map(({ element, change }) => ({
        ...nameOf(element, workspace),
        share: rounded(element.share),
        change: rounded(change),
      }));
  return { gained: brief(1), lost: brief(-1) };
}

export function stylesOf({ styles }: Pick<ElementSource, 'styles'>, workspace: Workspace) {
  return styles.slice(0, MOST.styles).map((rule) => ({ selector: rule.selector, source: lineOf(rule, workspace) }));
}
