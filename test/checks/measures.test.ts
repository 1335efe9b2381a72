import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareRegions, difference } from '../../common/attention/difference';
import { compareElements, elementAt, rankElements } from '../../common/attention/elements';
import { measureRegions } from '../../common/attention/regions';
import { createGrid, extent, sample } from '../../common/geometry/grid';
import { tile } from '../../server/engine/screens';

/** An image of 400×200 a screenful, times `zoom`, with a map of 40×20 cells a screenful. */
function attention(valueAt: (x: number, y: number) => number, { zoom = 1, screens = 1 } = {}) {
  const [width, height] = [400 * zoom, 200 * zoom * screens];
  return {
    width,
    height,
    screens: tile(height, 200 * zoom),
    map: createGrid({ width: 40, height: 20 * screens }, valueAt),
  };
}
const leftHeavy = (x: number) => (x < 20 ? 3 : 1);
const rightHeavy = (x: number) => (x < 20 ? 1 : 3);
const left = { name: 'left', x: 0, y: 0, width: 200, height: 200 };
const right = { ...left, name: 'right', x: 200 };
const close = (value: number) => expect.closeTo(value, 5);

it('gives regions their share, density and rank', () => {
  const regions = [right, left, { ...left, x: -200, width: 400 }, { ...left, x: 999 }];
  expect(measureRegions(attention(leftHeavy), regions)).toMatchObject([
    { share: close(0.25), density: close(0.5), rank: 3 },
    { share: close(0.75), density: close(1.5), rank: 1 },
    { share: close(0.75), density: close(1.5), rank: 1 },
    { share: 0, density: 0, rank: 4 },
  ]);
});

it('shares all attention among the halves of any cut', async () => {
  await fc.assert(
    fc.property(
      fc.double({ min: 0, max: 400, noNaN: true }),
      fc.func(fc.integer({ min: 1, max: 9 })),
      (cut, valueAt) => {
        const [a, b] = measureRegions(attention(valueAt), [
          { ...left, width: cut },
          { ...left, x: cut, width: 400 - cut },
        ]);
        expect(a.share + b.share).toBeCloseTo(1, 5);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

it('shows where attention went, across pixel densities', () => {
  const [before, after] = [attention(leftHeavy, { zoom: 2 }), attention(rightHeavy)];
  const { map, moved } = difference(before, after);
  expect([sample(map, 0.2, 0.5), sample(map, 0.8, 0.5), moved]).toEqual([close(-1), close(1), close(0.5)]);
  expect(compareRegions(before, after, { before: [], after: [right] })).toMatchObject([
    { name: 'right', before: { x: 400, width: 400 }, change: close(0.5) },
  ]);
});

it('follows a region that has moved', () => {
  const regions = { before: [left], after: [{ ...right, name: 'left' }] };
  expect(compareRegions(attention(leftHeavy), attention(rightHeavy), regions)).toMatchObject([{ change: close(0) }]);
});

it('finds no change on the first screenful of a page that has only grown, and keeps noise faint', () => {
  expect(sample(difference(attention(leftHeavy), attention(leftHeavy, { screens: 3 })).map, 0.2, 0.1)).toBeCloseTo(
    0,
    5,
  );
  const noisy = attention((x, y) => leftHeavy(x) + ((x + y) % 2) / 100);
  expect(extent(difference(attention(leftHeavy), noisy).map).max).toBeLessThan(0.05);
});

it('follows elements through an edit that shifts their selectors', () => {
  const item = (place: number, text: string, box = left) => ({
    selector: `li:nth-of-type(${place})`,
    kind: 'text' as const,
    text,
    box,
    parts: [box],
  });
  const before = rankElements(attention(leftHeavy), [item(1, 'Gone'), item(2, 'Stays', right)]);
  const after = rankElements(attention(leftHeavy), [item(1, 'Stays')]);
  expect(compareElements(before, after)).toMatchObject([
    { element: { text: 'Stays' }, change: close(0.5) },
    { element: { text: 'Gone', share: 0 }, change: close(-0.75) },
  ]);
  expect(elementAt(before, 300, 100)?.text).toBe('Stays');
});
