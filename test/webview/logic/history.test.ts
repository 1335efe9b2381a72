import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsOf, NO_HISTORY, record, travel, withRegion } from '../../../media/logic/history';

const box = { x: 1, y: 2, width: 30, height: 40 };
const none = { before: [], after: [] };
const region = fc.record({
  name: fc.constantFrom('a', 'b', 'c'),
  x: fc.nat(3),
  y: fc.constant(0),
  width: fc.integer({ min: 1, max: 2 }),
  height: fc.constant(5),
});

test('undoing every edit gives each earlier state in turn, and redoing gives them back', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom('before', 'after'), region), { maxLength: 20 }), (edits) => {
      let [history, now] = [NO_HISTORY, none];
      const states = [now];
      for (const [side, placed] of edits) {
        const next = { ...now, [side]: withRegion(now[side], placed) };
        if (editsOf(now, next).length) states.push(next);
        [history, now] = [record(history, now, next), next];
      }
      for (const [to, expected] of [
        ['past', states.toReversed().slice(1)],
        ['future', states.slice(1)],
      ] as const) {
        for (const state of expected) {
          // The history is stored as JSON between steps.
          ({ history, next: now } = JSON.parse(JSON.stringify(travel(history, now, to))));
          expect(now).toEqual(state);
        }
        expect(travel(history, now, to)).toBeUndefined();
      }
    }),
    { seed: 1 },
  );
});

test('an edit that changes nothing is no step, and a real one ends what could be redone', () => {
  const one = { ...none, after: [{ name: 'a', ...box }] };
  const { history } = travel(record(NO_HISTORY, none, one), one, 'past')!;
  expect(record(history, none, none).future).toEqual([one]);
  expect(record(history, none, one).future).toEqual([]);
});

test('the last hundred steps are kept', () => {
  const at = (x) => ({ ...none, after: [{ name: 'a', ...box, x }] });
  let history = NO_HISTORY;
  for (let x = 0; x < 150; x++) history = record(history, at(x), at(x + 1));
  expect([history.past.length, history.past[0]]).toEqual([100, at(50)]);
});

test('only the images whose regions change are saved', () => {
  const now = { before: [{ name: 'a', ...box }], after: [{ ...box, name: 'b' }] };
  const next = { before: [{ name: 'c', ...box }], after: [{ name: 'b', ...box }] };
  expect(editsOf(now, next)).toEqual([{ side: 'before', regions: next.before }]);
});

test('a region is saved in whole pixels, and keeps its place in the list when it moves', () => {
  const list = ['a', 'b'].map((name) => ({ name, ...box }));
  expect(withRegion(list, { name: 'a', x: 4.6, y: 0.2, width: 0.1, height: 9.5 })).toEqual([
    { name: 'a', x: 5, y: 0, width: 1, height: 10 },
    list[1],
  ]);
});
