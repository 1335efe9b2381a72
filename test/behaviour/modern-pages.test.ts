import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { intersect } from '../../common/geometry/boxes';
import { resize } from '../../common/geometry/grid';
import { analyze, shareOf, type Analysis } from '../../server/hosts/library';
import { cc } from '../../server/research/metrics/distribution';
import { generatePairs, type Pair } from './generate';

/** No model is trained or tuned on the pages of this seed. */
const SEED = 2027;
const PAIRS = 28;
/** A peak between two lines of text is not on empty background. As a share of the long side. */
const REACH = 0.01;

const pages: { pair: Pair; before: Analysis; after: Analysis; retina: Analysis }[] = [];
const SIDES = ['before', 'after'] as const;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'saliency-'));
  try {
    for (const pair of await generatePairs(folder, SEED, PAIRS)) {
      const files = [pair.before.file, pair.after.file, pair.retina];
      const [before, after, retina] = await Promise.all(files.map((file) => analyze(join(folder, file))));
      pages.push({ pair, before, after, retina });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

it('takes every page for a screenshot', () => {
  const mistaken = pages.filter(({ before, after, retina }) =>
    [before, after, retina].some(({ model }) => model !== 'ui'),
  );
  expect(mistaken.map(({ pair }) => pair.name)).toEqual([]);
});

it('gives more attention to a button made larger or higher in contrast, in 90% of pairs', () => {
  const losers = pages.filter(
    ({ pair, before, after }) => shareOf(after, pair.after.button) <= shareOf(before, pair.before.button),
  );
  expect(
    1 - losers.length / PAIRS,
    losers.map(({ pair }) => `${pair.name} (${pair.change})`).join(', '),
  ).toBeGreaterThanOrEqual(0.9);
});

it('puts no first hotspot on empty background', () => {
  const strays = pages.flatMap((page) =>
    SIDES.flatMap((side) => {
      const { x, y } = page[side].hotspots[0];
      const reach = REACH * Math.max(page.pair.width, page.pair.height);
      const spot = { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
      return page.pair[side].content.some((box) => intersect(box, spot)) ? [] : `${page.pair[side].file} at ${x}, ${y}`;
    }),
  );
  expect(strays).toEqual([]);
});

it('gives the same map at twice the pixel density, to a CC of 0.97', () => {
  const agreement = pages.map(
    ({ pair, before, retina }) => [pair.name, cc(before.map, resize(retina.map, before.map))] as const,
  );
  expect(agreement.filter(([, value]) => !(value >= 0.97))).toEqual([]);
});
