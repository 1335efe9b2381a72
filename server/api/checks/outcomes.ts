import { judge, judgeOutranks, type Reading } from '../../../common/checks/limits';
import type { Outcome, Verdict } from '../../../common/checks/results';
import type { Range } from '../../../common/base/problems';
import { LIMITS, type Limit } from '../../../common/config/limits';
import type { Expectation } from '../../../common/config/schema';
import { aimOfRival, read, type Analyzed, type Baseline } from './readings';

/** One for each limit of an expectation. `locate` finds a limit in the configuration. */
export function outcomesOf(
  expectation: Expectation,
  { analyzed, baseline }: { analyzed: Analyzed; baseline?: Baseline },
  locate: (limit: Limit) => Range,
): Outcome[] {
  const target = targetOf(expectation);
  const reading = read(expectation, analyzed, baseline);
  return LIMITS.flatMap((limit): Outcome[] => {
    const expected = expectation[limit];
    if (expected === undefined) return [];
    const verdict =
      'fault' in reading
        ? { status: 'error' as const, message: reading.fault }
        : {
            ...verdictOf(limit, expectation, reading, analyzed),
            box: reading.box,
            share: reading.share,
            seen: reading.seen,
          };
    return [{ ...verdict, target, limit, expected, message: `${target} ${verdict.message}`, range: locate(limit) }];
  });
}

export function targetOf({ selector, region, box }: Partial<Expectation>): string {
  return box ? `The ${box.width}×${box.height} box at ${box.x}, ${box.y}` : (selector ?? `"${region}"`);
}

function verdictOf(limit: Limit, expectation: Expectation, reading: Reading, analyzed: Analyzed): Verdict {
  const { regions, targets } = analyzed;
  if (limit === 'outranks') {
    const rival = aimOfRival(expectation.outranks!, regions, Boolean(targets));
    return judgeOutranks(targetOf(rival), read(rival, analyzed), reading);
  }
  if (limit === 'maxRank' && !targets && regions.every(({ name }) => name === expectation.region)) {
    return { status: 'error', message: 'has no other region to be ranked against, so "maxRank" could never fail' };
  }
  return judge(limit, expectation[limit]!, reading);
}
