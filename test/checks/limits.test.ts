import { expect, it } from 'vitest';
import { judge, judgeOutranks } from '../../common/checks/limits';

const SHOWN = { box: { x: 0, y: 0, width: 9, height: 9 }, share: 0.2, density: 3, rank: 3 };
const HIDDEN = { share: 0, density: 0, seen: 0, rank: undefined };
const from = (before: number, after: number) => ({ change: { before, after } });

it.each([
  ['minShare', 0.05, { share: 0.05 }, 'passed', 'draws 5.0% of attention, expected at least 5%'],
  ['minShare', 0.05, { share: 0.04996 }, 'failed', 'draws 4.996% of attention, expected at least 5%'],
  ['maxShare', 0.07, { seen: 0.9 }, 'failed', 'is seen by 9 in 10 and draws 20.0% of attention, expected at most 7%'],
  ['minSeen', 0.4, { seen: 0.43 }, 'passed', 'is seen by 4 in 10 (43% of viewers), expected at least 40%'],
  ['minSeen', 0.4, { seen: 0.398 }, 'failed', 'is seen by 4 in 10 (39.8% of viewers), expected at least 40%'],
  ['minSeen', 0.1, HIDDEN, 'failed', 'is hidden, covered or outside the screenshot, expected at least 10%'],
  ['minSeen', 0, {}, 'error', 'this model does not predict it. Use the model "ui"'],
  ['minDensity', 2, {}, 'passed', 'has a density of 3.0×, expected at least 2×'],
  ['minDensity', 2, { density: 1.99 }, 'failed', 'has a density of 1.99×, expected at least 2×'],
  ['maxRank', 2, {}, 'failed', 'ranks 3, expected rank 2 or better'],
  ['maxRank', 2, HIDDEN, 'failed', 'is hidden, covered or outside the screenshot, expected rank 2 or better'],
  ['maxDrop', 0.01, from(0.13, 0.08), 'failed', 'lost 5.0 points (13.0% to 8.0%), expected a drop of at most 1'],
  ['maxDrop', 0.01, from(0.13, 0.129), 'passed', 'shows no clear change (13.0% to 12.9%)'],
  ['maxDrop', 0, from(0.13, 0.129), 'failed', 'lost 0.1 points, which is no clear change'],
  ['maxDrop', 0.01, HIDDEN, 'error', 'the baseline does not say where it was'],
] as const)('judges %s %d on %o', (limit, expected, reading, status, message) => {
  expect(judge(limit, expected, { ...SHOWN, ...reading })).toMatchObject({
    status,
    message: expect.stringContaining(message),
  });
});

it.each([
  [{}, { share: 0.1 }, 'passed', 'draws 20.0% of attention, expected more than #ad, which draws 10.0%'],
  [{}, {}, 'failed', 'which draws 20.0%'],
  [{}, HIDDEN, 'passed', 'which is hidden'],
  [HIDDEN, HIDDEN, 'failed', 'is hidden'],
  [{}, { fault: 'matches nothing' }, 'error', 'cannot be ranked against #ad, which matches nothing'],
])('judges whether %o outranks %o', (reading, rival, status, message) => {
  expect(judgeOutranks('#ad', { ...SHOWN, ...rival }, { ...SHOWN, ...reading })).toMatchObject({
    status,
    message: expect.stringContaining(message),
  });
});
