import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGrid, mapGrid, sum } from '../../common/geometry/grid';
import { toDistribution } from '../../server/research/metrics/distribution';
import { emd } from '../../server/research/metrics/emd';
import { cellOf, countFixations, density } from '../../server/research/metrics/fixations';
import { estimate } from '../../server/research/metrics/interval';
import { scoreMap } from '../../server/research/metrics/score';
import { transportCost } from '../../server/research/metrics/transport';
import reference from './reference.json';

const images = reference.images.map(({ width, height, pixels }) => ({
  width,
  height,
  fixations: pixels.split(' ').map((pixel) => {
    const [x, y] = pixel.split(',').map(Number);
    return { u: (x + 0.5) / width, v: (y + 0.5) / height };
  }),
}));
const [image, ...others] = images;
const truth = {
  fixations: image.fixations,
  density: density(image, image, reference.sigma),
  elsewhere: countFixations(
    others.flatMap(({ fixations }) => fixations),
    image,
  ),
};
const QUICK = ['sauc', 'auc', 'nss', 'cc', 'sim', 'kl'] as const;
const seeded = { seed: 1, numRuns: 100 };

// reference.json holds scores from pysaliency 0.2.22 (AUC-Judd as the mean over 40,000 draws of its jitter) and POT 0.9.7.
describe.each(reference.cases)('a map of $name', ({ name, map: rows, scores: expected }) => {
  const map = createGrid(image, (x, y) => Number(rows[y].split(' ')[x]));

  test.each(QUICK)('has the %s that pysaliency gives', (metric) => {
    // Jitter alone lifts a constant map to 0.57 on so few fixations. We give it chance.
    const value = metric === 'auc' && name === 'a constant' ? 0.5 : expected[metric];
    expect(scoreMap(map, truth, [metric])[metric]).toBeCloseTo(value, 3);
  });

  test('has the transport cost that POT gives', () => {
    const piles = (grid: typeof map, sign: number) =>
      Array.from(grid.values, (mass, i) => ({ x: i % grid.width, y: Math.floor(i / grid.width), mass: sign * mass }));
    expect(transportCost(piles(toDistribution(map), 1), piles(truth.density, -1))).toBeCloseTo(expected.transport, 3);
  });
});

test('EMD at the full 32×24 cells is what POT gives', () => {
  const size = { width: 32, height: 24 };
  const waves = createGrid(size, (x, y) => 1 + Math.sin(x / 3) * Math.cos(y / 2));
  const spot = createGrid(size, (x, y) => Math.exp(-((x - 22) ** 2 + (y - 7) ** 2) / 40));
  expect(emd(waves, spot)).toBeCloseTo(8.46771, 4);
});

test('EMD of a shifted pattern is the length of the shift', async () => {
  const pattern = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 16, maxLength: 16 });
  const property = fc.property(pattern, fc.nat(28), fc.nat(20), (cells, dx, dy) => {
    const at = (left: number, top: number) =>
      createGrid(
        { width: 32, height: 24 },
        (x, y) => (x >= left && x < left + 4 && cells[4 * (y - top) + x - left]) || 0,
      );
    expect(emd(at(0, 0), at(dx, dy))).toBeCloseTo(Math.hypot(dx, dy), 4);
  });
  await fc.assert(property, seeded);
});

test('scores stay in their ranges, and do not depend on the scale of the map', async () => {
  const property = fc.property(fc.array(fc.nat(5), { minLength: 48, maxLength: 48 }), (values) => {
    const map = { ...image, values: Float32Array.from(values) };
    const scores = scoreMap(map, truth, QUICK);
    const scaled = scoreMap(
      mapGrid(map, (value) => value * 1e-6),
      truth,
      QUICK,
    );
    for (const metric of QUICK) expect(scaled[metric]).toBeCloseTo(scores[metric]!, 4);
    for (const metric of ['sauc', 'auc', 'sim'] as const)
      expect(scores[metric]).toSatisfy((s: number) => s >= 0 && s <= 1);
    expect(Math.abs(scores.cc!)).toBeLessThanOrEqual(1);
    expect(scores.kl).toBeGreaterThanOrEqual(0);
  });
  await fc.assert(property, seeded);
});

test.each([0, 0.3, -2])('a constant map of %f and of another size scores chance', (value) => {
  const scores = scoreMap(
    createGrid({ width: 37, height: 23 }, () => value),
    truth,
    QUICK,
  );
  expect(scores).toMatchObject({ sauc: 0.5, auc: 0.5, nss: 0, cc: 0 });
});

test('the density itself scores perfectly', () => {
  const scores = scoreMap(truth.density, truth, ['cc', 'sim', 'kl', 'emd']);
  expect(scores).toEqual({
    cc: expect.closeTo(1),
    sim: expect.closeTo(1),
    kl: expect.closeTo(0),
    emd: expect.closeTo(0),
  });
});

test('a density sums to 1 wherever the fixation, whatever the grid and σ', async () => {
  const share = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  const size = fc.record({ width: fc.integer({ min: 1, max: 60 }), height: fc.integer({ min: 1, max: 60 }) });
  const sigma = fc.double({ min: 1e-5, max: 0.2, noNaN: true });
  const property = fc.property(share, share, size, size, sigma, (u, v, picture, grid, sigma) => {
    expect(sum(density({ ...picture, fixations: [{ u, v }] }, grid, sigma))).toBeCloseTo(1, 4);
  });
  await fc.assert(property, seeded);
});

test('a fixation on the corner of a pixel falls in that pixel', () => {
  expect(cellOf({ width: 22, height: 1 }, { u: 15 / 22, v: 0 })).toBe(15);
});

test.each([
  [[1, 3], -10.7062, 14.7062],
  [[2, 4, 4, NaN, 5, 7, 9], 2.5606, 7.7727],
  [Array.from({ length: 40 }, (_, i) => i), 15.7612, 23.2388],
])("intervals are SciPy's (%#)", (values, low, high) => {
  expect(estimate(values)).toMatchObject({ low: expect.closeTo(low, 2), high: expect.closeTo(high, 2) });
});
