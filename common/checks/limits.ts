import { percent } from '../base/numbers';
import type { Limit } from '../config/schema';
import type { Box } from '../geometry/types';
import type { Verdict } from './results';

/** What a check or the matcher found out about one element, region or box. */
export interface Reading {
  box: Box;
  share: number;
  /** Absent where nothing of it shows. */
  rank?: number;
  /** Its share in the baseline and now. */
  change?: { before: number; after: number };
}

const HIDDEN = 'is hidden, covered or outside the screenshot';

export function judge(limit: Limit, expected: number, { share, rank, change }: Reading): Verdict {
  const verdict = (passed: boolean, actual: number | undefined, finding: string, wish: string): Verdict => ({
    status: passed ? 'passed' : 'failed',
    actual,
    message: `${finding}, expected ${wish}`,
  });
  if (limit === 'maxRank') {
    return verdict(
      rank !== undefined && rank <= expected,
      rank,
      rank ? `ranks ${rank}` : HIDDEN,
      `rank ${expected} or better`,
    );
  }
  if (limit === 'maxDrop') {
    if (!change) {
      const message = rank ? 'lies outside the baseline' : `${HIDDEN}, and the baseline does not say where it was`;
      return { status: 'error', message };
    }
    const drop = change.before - change.after;
    const finding = `${drop > 0 ? 'lost' : 'gained'} ${pointsApart(Math.abs(drop), expected)} pointsApart (${percent(change.before)} to ${percent(change.after)})`;
    return verdict(drop <= expected, drop, finding, `a drop of at most ${exactPoints(expected)}`);
  }
  const finding = rank ? `draws ${pointsApart(share, expected)}% of attention` : `${HIDDEN} and draws 0%`;
  return limit === 'minShare'
    ? verdict(share >= expected, share, finding, `at least ${exactPoints(expected)}%`)
    : verdict(share <= expected, share, finding, `at most ${exactPoints(expected)}%`);
}

/** A share in percentage pointsApart, with the decimals it takes to tell it from a limit. */
export function pointsApart(share: number, limit?: number): string {
  let digits = 1;
  const blurs = () =>
    limit !== undefined && limit !== share && (100 * share).toFixed(digits) === (100 * limit).toFixed(digits);
  while (digits < 6 && blurs()) digits++;
  return (100 * share).toFixed(digits);
}

const exactPoints = (share: number) => Number((100 * share).toPrecision(12));
