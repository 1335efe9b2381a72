import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shareOf } from '../../common/attention/shares';
import { blur, createGrid, extent, resize, scaleToPeak, sum } from '../../common/geometry/grid';
import { localMaxima } from '../../common/geometry/peaks';
import { FUSIONS } from '../../common/models/options';
import { finish, smooth } from '../../server/engine/finish';
import { fuse, maximaWeight } from '../../server/engine/parts/fusion';
import { screenHeightOf, tile } from '../../server/engine/screens';
import { stitch, windowTops } from '../../server/engine/stitch';
import { gridOf } from './support';

fc.configureGlobal({ seed: 7, numRuns: 60 });

const side = fc.integer({ min: 1, max: 24 });
const gridOfSize = ([width, height]) =>
  fc
    .array(fc.integer({ min: 0, max: 20 }), { minLength: width * height, maxLength: width * height })
    .map((values) => ({ width, height, values: Float32Array.from(values, (value) => (value + 1) / 21) }));
const anyGrid = fc.tuple(side, side).chain(gridOfSize);
const gridPair = fc.tuple(side, side).chain((size) => fc.tuple(gridOfSize(size), gridOfSize(size)));

/** Gaussians of σ = 2 cells on 120×60, given as [x, y, height]. */
const bumps = (...list: number[][]) =>
  createGrid({ width: 120, height: 60 }, (x, y) =>
    list.reduce((total, [cx, cy, height]) => total + height * Math.exp(-((x - cx) ** 2 + (y - cy) ** 2) / 8), 0),
  );
const IMAGE = { width: 1200, height: 600, screens: tile(600, 600) };

describe('geometry', () => {
  it('keeps mass under any blur', async () => {
    await fc.assert(
      fc.property(anyGrid, fc.integer({ min: 0, max: 300 }), (grid, tenths) => {
        expect(sum(blur(grid, tenths / 10)) / sum(grid)).toBeCloseTo(1, 4);
      }),
    );
  });

  it('resizes without leaving the range', async () => {
    await fc.assert(
      fc.property(anyGrid, side, side, (grid, width, height) => {
        const [before, after] = [extent(grid), extent(resize(grid, { width, height }))];
        expect(after.min).toBeGreaterThanOrEqual(before.min - 1e-5);
        expect(after.max).toBeLessThanOrEqual(before.max + 1e-5);
      }),
    );
  });

  it('averages when reducing and interpolates when enlarging', () => {
    expect([...resize(gridOf([[0, 2, 4, 8]]), { width: 2, height: 1 }).values]).toEqual([1, 6]);
    expect([...resize(gridOf([[0, 4]]), { width: 4, height: 1 }).values]).toEqual([0, 1, 3, 4]);
  });

  it('gives the two sides of any cut shares that sum to 1', async () => {
    await fc.assert(
      fc.property(anyGrid, fc.integer({ min: 0, max: 1200 }), (map, x) => {
        const share = (from, to) => shareOf({ ...IMAGE, map }, { x: from, y: 0, width: to - from, height: 600 });
        expect(share(0, x) + share(x, 1200)).toBeCloseTo(1, 5);
      }),
    );
  });
});

describe('fusion', () => {
  it.each([
    ['one peak keeps its weight', bumps([30, 30, 1]), 1],
    ['lesser peaks lower it', bumps([20, 30, 1], [60, 30, 0.6], [100, 30, 0.2]), (1 - 0.4) ** 2],
    ['peaks under the threshold do not count', bumps([20, 30, 1], [60, 30, 0.05]), 1],
    ['equal peaks cancel it', bumps([20, 30, 1], [60, 30, 1]), 0],
    ['a plateau counts once', gridOf([[1, 0, 0.5, 0.5, 0.5, 0, 0.3]]), (1 - 0.4) ** 2],
    ['a shoulder is no peak', gridOf([[0.5, 0.5, 1, 0, 0]]), 1],
  ])('%s', (_, grid, weight) => expect(maximaWeight(grid)).toBeCloseTo(weight, 4));

  it('hardly moves the weight when a ripple on a ridge becomes a peak', () => {
    const [smooth, rippled] = [0.9, 0.901].map((top) => maximaWeight(gridOf([[1, 0.9, top, 0.8, 0, 0.3]])));
    expect(rippled).toBeCloseTo(smooth, 1);
  });

  it('compares a cell with all eight neighbours', () => {
    // prettier-ignore
    expect(localMaxima(gridOf([[0, 0.9, 0], [0, 0.8, 0], [0, 0, 0]]), 0)).toEqual([1]);
  });

  it('lets a single peak outweigh a crowd only under maxima normalization', () => {
    const [single, crowd] = [bumps([20, 30, 1]), bumps([60, 30, 1], [100, 30, 0.9])];
    const crowdUnder = (fusion) => fuse(single, crowd, fusion)[0].values[30 * 120 + 60];
    expect(FUSIONS.map(crowdUnder)).toEqual([expect.closeTo(0.01), expect.closeTo(1), expect.closeTo(1)]);
  });

  it('treats the two pathways alike, and never erases the map', async () => {
    await fc.assert(
      fc.property(gridPair, fc.constantFrom(...FUSIONS), (pair, fusion) => {
        const [a, b] = pair.map(scaleToPeak);
        const [map] = fuse(a, b, fusion);
        expect(map).toEqual(fuse(b, a, fusion)[0]);
        expect(extent(map).max).toBeGreaterThan(0);
      }),
    );
  });
});

describe('hotspots', () => {
  it('finds, ranks, weighs and explains constructed peaks', () => {
    const [sas, cas] = [bumps([20, 30, 1], [90, 10, 0.125]), bumps([90, 10, 0.375])];
    const { hotspots } = finish({ map: fuse(sas, cas, 'average')[0], layers: { sas, cas } }, IMAGE);
    expect(hotspots.map(({ x, y }) => [x, y])).toEqual([
      [205, 305],
      [905, 105],
    ]);
    // A circle of 2.7 σ holds 1 − e^(−2.7²/2) of a Gaussian.
    const held = 1 - Math.exp(-(2.7 ** 2) / 2);
    expect(hotspots.map(({ share }) => share)).toEqual([expect.closeTo((2 / 3) * held), expect.closeTo(held / 3)]);
    expect(hotspots.map(({ cause }) => cause.meaning)).toEqual([expect.closeTo(1), expect.closeTo(0.25)]);
  });

  it('credits position with what the prior gives, and content with the rest', () => {
    const { hotspots } = finish({ map: bumps([20, 30, 1]), layers: { prior: bumps([20, 30, 0.3]) } }, IMAGE);
    expect(hotspots[0].cause).toEqual({ position: expect.closeTo(0.3), content: expect.closeTo(0.7) });
  });

  it('credits colour and contrast with what the map has above both the prior and the plain map', () => {
    const layers = { prior: bumps([20, 30, 0.3], [90, 30, 0.6]), plain: bumps([20, 30, 0.5], [90, 30, 0.2]) };
    const { hotspots } = finish({ map: bumps([20, 30, 1], [90, 30, 0.8]), layers }, IMAGE);
    expect(hotspots.map(({ cause }) => [cause.position, cause.content, cause.contrast])).toEqual([
      [0.3, 0.2, 0.5].map((part) => expect.closeTo(part)),
      [0.75, 0, 0.25].map((part) => expect.closeTo(part)),
    ]);
  });

  it('orders them by how much the first glance favours them, and keeps the strongest first', () => {
    const whole = bumps([20, 30, 1], [60, 30, 0.7], [100, 30, 0.4]);
    const glance = bumps([20, 30, 1], [60, 30, 0.1], [100, 30, 0.8]);
    const { hotspots, layers } = finish({ map: whole, layers: { prior: whole, whole, glance } }, IMAGE);
    expect(hotspots.map(({ x, order }) => [x, order])).toEqual([
      [205, 2],
      [605, 3],
      [1005, 1],
    ]);
    expect(Object.keys(layers)).toEqual(['prior', 'content']);
  });

  it('finds none on a flat map', () => {
    const map = createGrid({ width: 30, height: 20 }, () => 0.4);
    expect(finish(smooth({ map, layers: { cas: map } }, 0.03), IMAGE).hotspots).toEqual([]);
  });

  it('keeps them inside the image, apart, in order and within all attention', async () => {
    await fc.assert(
      fc.property(anyGrid, (coarse) => {
        const map = resize(coarse, { width: 120, height: 60 });
        const { hotspots } = finish(smooth({ map, layers: { cas: map } }, 0.01), IMAGE);
        expect(hotspots.reduce((total, { share }) => total + share, 0)).toBeLessThanOrEqual(1 + 1e-6);
        expect(hotspots.map(({ order }) => order).sort()).toEqual(hotspots.map((_, i) => i + 1));
        hotspots.forEach(({ x, y, share, cause }, rank) => {
          expect(x >= 0 && x < 1200 && y >= 0 && y < 600).toBe(true);
          expect(cause).toEqual({ meaning: 0, contrast: 1 });
          for (const stronger of hotspots.slice(0, rank)) {
            expect(stronger.share).toBeGreaterThanOrEqual(share);
            expect(Math.hypot(stronger.x - x, stronger.y - y)).toBeGreaterThan(75);
          }
        });
      }),
    );
  });
});

describe('screenfuls', () => {
  const [SMALL, MEDIUM, LARGE] = [0.009, 0.013, 0.025];
  it.each([
    ['a desktop screen', 1920, 1080, SMALL, 1080],
    ['a laptop page', 1440, 20000, SMALL, 810],
    ['the same at 2×', 2880, 40000, SMALL, 1620],
    ['a short page', 1280, 2000, SMALL, 720],
    ['a page in the shape of a phone', 1280, 2770, SMALL, 720],
    ['a tall phone', 1170, 2532, LARGE, 2532],
    ['a phone with no text', 1170, 2532, undefined, 2532],
    ['a phone as wide as a laptop', 1440, 3120, LARGE, 3120],
    ['a phone page', 390, 5000, LARGE, 845],
    ['a phone page at 3×', 1170, 9000, LARGE, 2535],
    ['a tablet', 1640, 2360, MEDIUM, 2360],
    ['a tablet page', 820, 5000, MEDIUM, 1093],
    ['a strip', 40, 4000, undefined, 4000],
  ])('%s', async (_, width, height, text, expected) =>
    expect(await screenHeightOf({ width, height }, async () => text)).toBe(expected),
  );

  it('gives a desktop page the same screenfuls at any width', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 1000, max: 6000 }), fc.integer({ min: 101, max: 900 }), async (width, shape) => {
        const size = { width, height: Math.round((width * shape) / 100) };
        expect(await screenHeightOf(size, async () => SMALL)).toBe(Math.round((width * 9) / 16));
      }),
    );
  });

  it('covers any height with screenfuls, none of them a sliver', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 720, max: 9000 }), (height) => {
        const screens = tile(height, 720);
        expect(screens.reduce((total, screen) => total + screen.height, 0)).toBe(height);
        expect(screens.at(-1)!.height).toBeGreaterThanOrEqual(36);
        expect(screens.at(-1)!.height).toBeLessThanOrEqual(756);
      }),
    );
    expect(tile(1443, 720)).toEqual([
      { y: 0, height: 720 },
      { y: 720, height: 723 },
    ]);
  });

  it('covers a page with windows that overlap, and joins flat maps without a seam', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 41, max: 900 }), (height) => {
        const tops = windowTops(height, 40);
        expect([tops[0], tops.at(-1)]).toEqual([0, height - 40]);
        const windows = tops.map((top, i) => ({
          top: top / height,
          height: 40 / height,
          map: createGrid({ width: 4, height: 40 }, () => i + 1),
          layers: {},
        }));
        const { min, max } = extent(stitch(windows, { width: 4, height }).map);
        expect(min / max).toBeCloseTo(1, 4);
      }),
    );
  });
});
