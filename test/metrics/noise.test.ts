import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { difference } from '../../common/attention/difference';
import { isClearChange, noiseOf } from '../../common/attention/noise';
import { createGrid } from '../../common/geometry/grid';
import { causeOf } from '../../server/engine/causes';
import { gridOf } from '../engine/support';

const between = (min, max) => fc.double({ min, max, noNaN: true });

/** A page of whole screenfuls with a blob of attention for each [column, row, height]. */
function page(blobs, screenfuls = 1) {
  const map = createGrid({ width: 120, height: 68 * screenfuls }, (x, y) =>
    blobs.reduce((total, [u, v, peak]) => total + peak * Math.exp(-((x - u) ** 2 + (y - v) ** 2) / 18), 0.02),
  );
  const screens = Array.from({ length: screenfuls }, (_, i) => ({ y: 720 * i, height: 720 }));
  return { width: 1280, height: 720 * screenfuls, map, screens };
}

it('calls a change clear whichever way it goes, and never one within the noise', async () => {
  await fc.assert(
    fc.property(between(0, 1), between(0, 1), between(0, 0.99), (a, b, part) => {
      expect(isClearChange(a, b)).toBe(isClearChange(b, a));
      expect(isClearChange(a, a + part * noiseOf(a))).toBe(false);
    }),
    { seed: 1 },
  );
  expect([isClearChange(0.1, 0.095), isClearChange(0.1, 0.09), isClearChange(0.001, 0.002)]).toEqual([
    false,
    true,
    false,
  ]);
});

it('takes a shift for no clear change and a faded spot for one, although the shift moves more attention', () => {
  const spots = (down, last) =>
    page([
      [30, 20 + down, 1],
      [70, 30 + down, 1],
      [90, 50 + down, last],
    ]);
  const [shifted, faded] = [difference(spots(0, 0.2), spots(0.75, 0.2)), difference(spots(0, 0.2), spots(0, 0.1))];
  expect(shifted.moved).toBeGreaterThan(faded.moved);
  expect([shifted.clear, faded.clear]).toEqual([false, true]);
});

it('sees no change in a page that has only grown, and finds one small change on a long page', () => {
  expect(
    difference(
      page([[30, 20, 1]]),
      page(
        [
          [30, 20, 1],
          [60, 100, 1],
        ],
        2,
      ),
    ),
  ).toMatchObject({
    moved: expect.closeTo(0, 3),
    clear: false,
  });
  expect(difference(page([[30, 600, 0.2]], 10), page([[30, 600, 0.1]], 10)).clear).toBe(true);
});

it('splits a hotspot into position, content and contrast, which are never negative and sum to 1', async () => {
  const causes = (map, prior, plain) =>
    causeOf({ map: gridOf([[map]]), layers: { prior: gridOf([[prior]]), plain: gridOf([[plain]]) } }, [0]);
  expect(causes(8, 1, 4)).toEqual({ position: 0.125, content: 0.375, contrast: 0.5 });
  await fc.assert(
    fc.property(between(0.01, 9), between(0, 9), between(0, 9), (...values) => {
      const parts = Object.values(causes(...values));
      expect(Math.min(...parts)).toBeGreaterThanOrEqual(0);
      expect(parts.reduce((a, b) => a + b)).toBeCloseTo(1);
    }),
    { seed: 1 },
  );
});
