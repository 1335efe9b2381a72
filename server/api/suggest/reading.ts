import { rankByScreen, screenOf, type RankedElement } from '../../../common/attention/elements';
import { measureBoxes, rankAmong } from '../../../common/attention/regions';
import { SaliencyError } from '../../../common/base/errors';
import type { Found, Target } from '../../capture/elements/survey';
import type { PageAnalysis } from '../../../common/attention/analysis';

/** One version of a page, as it treats one element. */
export interface Reading {
  page: PageAnalysis;
  element: RankedElement;
  /** What competes with the element on its screenful, strongest first. */
  rivals: RankedElement[];
}

export const shows = (found: Found): found is Target => !('fault' in found) && found.parts.length > 0;

/** The element that a user's selector means, or an error that says why it cannot be measured. */
export function shownTarget(found: Found, selector: string, fullPage?: boolean): Target {
  if ('fault' in found) throw new SaliencyError('input', `${selector} ${found.fault}`);
  if (found.parts.length) return found;
  const advice = fullPage ? '' : ' in the first screenful. If it lies further down, capture the full page';
  throw new SaliencyError('input', `${selector} does not show${advice}`);
}

export function readTarget(page: PageAnalysis, target: Target): Reading {
  const { selector, kind, text, id, testId, source, usedAt, box, parts, kin } = target;
  const neighbours = rankByScreen(page.screens, page.elements)[screenOf(page.screens, target)];
  const rivals = neighbours.filter((each) => !kin.includes(each.selector));
  const measure = measureBoxes(page, parts);
  const rank = rankAmong(rivals, measure.share);
  return { page, rivals, element: { selector, kind, text, id, testId, source, usedAt, box, parts, ...measure, rank } };
}
