import type { Box } from '../saliency/types';
import type { Limit, Verdict } from './types';

/** What a check or the matcher found out about one element, region or box. */
export interface Reading {
  box: Box;
  share: number;
  /** Absent where nothing of it shows. */
  rank?: number;
  shareBefore?: number;
}

const HIDDEN = 'is hidden, covered or outside the screenshot';

export function judge(limit: Limit, expected: number, { share, rank, shareBefore }: Reading): Verdict {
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
    if (shareBefore === undefined) {
      const message = rank ? 'lies outside the baseline' : `${HIDDEN}, and the baseline does not say where it was`;
      return { status: 'error', message };
    }
    const drop = shareBefore - share;
    const finding = `${drop > 0 ? 'lost' : 'gained'} ${points(Math.abs(drop), expected)} points (${points(shareBefore)}% to ${points(share)}%)`;
    return verdict(drop <= expected, drop, finding, `a drop of at most ${exactPoints(expected)}`);
  }
  const finding = rank ? `draws ${points(share, expected)}% of attention` : `${HIDDEN} and draws 0%`;
  return limit === 'minShare'
    ? verdict(share >= expected, share, finding, `at least ${exactPoints(expected)}%`)
    : verdict(share <= expected, share, finding, `at most ${exactPoints(expected)}%`);
}

/** A share in percentage points, with the decimals it takes to tell it from a limit. */
export function points(share: number, limit?: number): string {
  let digits = 1;
  const blurs = () =>
    limit !== undefined && limit !== share && (100 * share).toFixed(digits) === (100 * limit).toFixed(digits);
  while (digits < 6 && blurs()) digits++;
  return (100 * share).toFixed(digits);
}

const exactPoints = (share: number) => Number((100 * share).toPrecision(12));
