import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGrid } from '../../common/geometry/grid';
import { scoreOrder } from '../../server/research/metrics/order';
import { calibrationOf, seenSamples } from '../../server/research/metrics/seen';
import { seeded } from '../../server/research/training/random';

const size = { width: 1000, height: 500 };
const flat = { ...size, map: createGrid({ width: 20, height: 10 }, () => 1), screens: [{ y: 0, height: 500 }] };

it('counts the pairs of hotspots that each viewer reached, by first visits', () => {
  const hotspots = [100, 500, 900].map((x, i) => ({ x, y: 250, screen: 0, order: i + 1 }));
  const path = (...places) => places.map((u) => ({ u, v: 0.5 }));
  const scanpaths = [path(0.1, 0.3, 0.52, 0.1, 0.9), path(0.9, 0.5), path(0.5, 0.5, 0.7)];
  expect(scoreOrder({ ...flat, hotspots }, scanpaths)).toEqual({ pairs: 4, right: 3 });
});

it('finds viewers who look at random as often as a flat map says, and finds out a curve that is too low', () => {
  const random = seeded(3);
  const scanpaths = Array.from({ length: 4000 }, () =>
    Array.from({ length: 12 }, () => ({ u: random.next(), v: random.next() })),
  );
  const under = (rate) => calibrationOf(seenSamples({ ...flat, seenCurve: { rate, power: 1 } }, scanpaths));
  expect(under(12).meanError).toBeLessThan(0.03);
  for (const { predicted, observed } of under(12).tenths) expect(Math.abs(predicted - observed)).toBeLessThan(0.04);
  expect(under(6).meanError).toBeGreaterThan(0.12);
});

it('has no calibration for a model without a density', () => {
  expect(calibrationOf(seenSamples(flat, [[{ u: 0.5, v: 0.5 }]]))).toBeUndefined();
});

it('recovers the curve that the boxes were drawn from', async () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  await fc.assert(
    fc.property(between(1, 30), between(0.7, 1.4), (rate, power) => {
      const shares = Array.from({ length: 100 }, (_, i) => i / 300);
      const boxes = shares.map((share) => ({ share, predicted: 0, observed: 1 - Math.exp(-rate * share ** power) }));
      expect(calibrationOf(boxes).bestCurve).toEqual({ rate: expect.closeTo(rate, 1), power: expect.closeTo(power) });
    }),
    { seed: 1 },
  );
});
