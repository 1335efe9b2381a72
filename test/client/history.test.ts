import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../client/feeds/history';

function historyOf(...versions: string[]) {
  const history = new History<string>((a, b) => a === b);
  for (const version of versions) history.add(version);
  return history;
}

test('the one before is the last that looked different', () => {
  expect(historyOf().versions).toEqual([]);
  expect(historyOf('a', 'a').versions).toEqual(['a']);
  expect(historyOf('a', 'b', 'c', 'c').versions).toEqual(['b', 'c']);
});

test.each([
  ['before', 'a'],
  ['after', 'b'],
] as const)('the one %s, once pinned, stays before whatever follows', async (side, pinned) => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1 }), (versions) => {
      const history = historyOf('a', 'b');
      history.pin(side);
      for (const version of versions) history.add(version);
      expect(history.versions).toEqual([...new Set([pinned, versions.at(-1)])]);
    }),
    { seed: 1 },
  );
});

test('unpinning keeps the comparison until the next change', () => {
  const history = historyOf('a');
  history.pin('before');
  for (const version of ['b', 'c']) history.add(version);
  history.pin(undefined);
  expect(history.versions).toEqual(['a', 'c']);
  history.add('d');
  expect(history.versions).toEqual(['c', 'd']);
});

test('nothing is pinned before there is a picture', () => {
  const history = historyOf();
  history.pin('after');
  expect(history.pinned).toBe(false);
});
