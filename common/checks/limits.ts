import { isClearChange } from '../attention/noise';
import { NO_CLEAR_CHANGE, percent, seenBy } from '../base/numbers';
import type { Verdict } from './results';
import type { Limit } from '../config/limits';
import type { Box } from '../geometry/types';
import { CATALOG } from '../models/catalog';

/** What a check or the matcher found out about one element, region or box. */
export interface Reading {
  box: Box;
  share: number;
  density: number;
  /** Absent with a model that does not predict it. */
  seen?: number;
  /** Absent where nothing of it shows. */
  rank?: number;
  /** Its share in the baseline and now. */
  change?: { before: number; after: number };
}

/** Why something could not be measured, in words that follow its name. */
export interface Unread {
  fault: string;
}

const HIDDEN = 'is hidden, covered or outside the screenshot';
const MODELS_WITH_SEEN = Object.entries(CATALOG).flatMap(([name, { seen }]) => (seen ? `"${name}"` : []));

/** Its message follows the target's name. */
export function judge(limit: Exclude<Limit, 'outranks'>, expected: number, reading: Reading): Verdict {
  const { share, density, seen, rank } = reading;
  const verdict = (passed: boolean, actual: number | undefined, finding: string, wish: string) =>
    verdictOf(passed, actual, `${rank ? withSeen(reading, finding) : HIDDEN}, expected ${wish}`);
  const draws = `draws ${apart(100 * share, 100 * expected)}% of attention`;
  switch (limit) {
    case 'minSeen':
      return judgeSeen(expected, seen, reading);
    case 'minShare':
      return verdict(share >= expected, share, draws, `at least ${inPercent(expected)}%`);
    case 'maxShare':
      return verdict(share <= expected, share, draws, `at most ${inPercent(expected)}%`);
    case 'minDensity':
      return verdict(
        density >= expected,
        density,
        `has a density of ${apart(density, expected)}×`,
        `at least ${expected}×`,
      );
    case 'maxRank':
      return verdict(rank !== undefined && rank <= expected, rank, `ranks ${rank}`, `rank ${expected} or better`);
    case 'maxDrop':
      return judgeDrop(expected, reading);
  }
}

/** A rival that is hidden draws nothing, but one that does not exist is an error. */
export function judgeOutranks(name: string, rival: Reading | Unread, reading: Reading): Verdict {
  if ('fault' in rival) return { status: 'error', message: `cannot be ranked against ${name}, which ${rival.fault}` };
  const { share, rank } = reading;
  const finding = rank ? withSeen(reading, `draws ${apart(100 * share, 100 * rival.share)}% of attention`) : HIDDEN;
  const other = rival.rank ? `draws ${apart(100 * rival.share, 100 * share)}%` : HIDDEN;
  return verdictOf(share > rival.share, share - rival.share, `${finding}, expected more than ${name}, which ${other}`);
}

function judgeSeen(expected: number, seen: number | undefined, { rank }: Reading): Verdict {
  if (seen === undefined) {
    const message = `cannot be held to minSeen: this model does not predict it. Use the model ${MODELS_WITH_SEEN.join(' or ')}`;
    return { status: 'error', message };
  }
  const finding = rank ? `is ${seenBy(seen)} (${apart(100 * seen, 100 * expected, 0)}% of viewers)` : HIDDEN;
  return verdictOf(seen >= expected, seen, `${finding}, expected at least ${inPercent(expected)}%`);
}

/** The limit holds as it is written, even where it is tighter than the noise. */
function judgeDrop(expected: number, reading: Reading): Verdict {
  if (!reading.change) {
    const message = reading.rank
      ? 'lies outside the baseline'
      : `${HIDDEN}, and the baseline does not say where it was`;
    return { status: 'error', message };
  }
  const { before, after } = reading.change;
  const drop = before - after;
  const moved = `${drop > 0 ? 'lost' : 'gained'} ${apart(100 * Math.abs(drop), 100 * expected)} points`;
  const steady = drop > expected ? `${moved}, which is ${NO_CLEAR_CHANGE}` : `shows ${NO_CLEAR_CHANGE}`;
  const finding = `${isClearChange(before, after) ? moved : steady} (${percent(before)} to ${percent(after)})`;
  const state = reading.rank ? withSeen(reading, finding) : `${HIDDEN} and ${finding}`;
  return verdictOf(drop <= expected, drop, `${state}, expected a drop of at most ${inPercent(expected)}`);
}

function verdictOf(passed: boolean, actual: number | undefined, message: string): Verdict {
  return { status: passed ? 'passed' : 'failed', actual, message };
}

function withSeen({ seen }: Reading, finding: string): string {
  return seen === undefined ? finding : `is ${seenBy(seen)} and ${finding}`;
}

/** A number with the decimals that it takes to tell it from another. */
function apart(value: number, other: number, digits = 1): string {
  while (digits < 6 && value !== other && value.toFixed(digits) === other.toFixed(digits)) digits++;
  return value.toFixed(digits);
}

const inPercent = (part: number) => Number((100 * part).toPrecision(12));
