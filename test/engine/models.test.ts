import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { extent } from '../../common/geometry/grid';
import { MODELS } from '../../common/models/catalog';
import { FUSIONS, SAS_WEIGHTS } from '../../common/models/options';
import { sharp } from '../../server/images/sharp';
import { cc } from '../../server/research/metrics/distribution';
import { discPng } from '../support/pictures';
import { largestShareGap } from '../../common/attention/agreement';
import { KINDS, searchDisplay } from './search-displays';
import { engineFor, SAMPLE } from './support';

const engine = engineFor();
const restarted = engineFor();
const float32 = engineFor({ precision: 'float32' });
const named = (bytes) => ({ name: 'made.png', bytes });

describe.each(MODELS.filter((model) => model !== 'auto'))('%s', (model) => {
  it('puts its first hotspot on the only thing in the picture', async () => {
    const disc = named(await discPng({ width: 640, height: 400, x: 430, y: 150 }));
    const [{ x, y, cause }] = (await engine.analyze(disc, { model })).hotspots;
    expect(Math.hypot(x - 430, y - 150)).toBeLessThan(40);
    expect(Object.values(cause).reduce((a, b) => a + b)).toBeCloseTo(1);
  });

  it('gives the same result in another engine', async () => {
    const [first, second] = await Promise.all([engine, restarted].map(({ analyze }) => analyze(SAMPLE, { model })));
    expect({ ...first, ms: 0 }).toEqual({ ...second, ms: 0, model });
  });

  it('gives shares in int8 within half a point of float32', async () => {
    const [fast, exact] = await Promise.all([engine, float32].map(({ analyze }) => analyze(SAMPLE, { model })));
    expect(largestShareGap(fast, exact)).toBeLessThan(0.005);
  });

  it.each([
    [1, 1],
    [16, 16],
    [4000, 40],
    [3, 5000],
  ])('answers for %i×%i with finite values', async (width, height) => {
    const bytes = await sharp(SAMPLE).resize(width, height, { fit: 'fill' }).toBuffer();
    const { map, layers, hotspots } = await engine.analyze(named(bytes), { model });
    for (const { values } of [map, ...Object.values(layers)])
      expect(values.every((v) => v >= 0 && v < 1.001)).toBe(true);
    for (const { x, y, share } of hotspots) expect(x >= 0 && x < width && y >= 0 && y < height && share > 0).toBe(true);
  });
});

it('gives one flat colour a uniform map and no hotspots', async () => {
  const bytes = await sharp({ create: { width: 300, height: 200, channels: 3, background: '#3a7' } })
    .png()
    .toBuffer();
  const { map, hotspots } = await engine.analyze(named(bytes));
  expect([extent(map), hotspots]).toEqual([{ min: 1, max: 1 }, []]);
});

it('finds the odd item in 85% of search displays with SCAFI’s defaults', async () => {
  const found: boolean[] = [];
  for (const kind of KINDS) {
    // The defaults were chosen on seeds below 100.
    for (let seed = 100; seed < 120; seed++) {
      const { source, isOddItem } = await searchDisplay(kind, seed);
      found.push(isOddItem((await engine.analyze(source, { model: 'scafi' })).hotspots[0]));
    }
  }
  expect(found.filter(Boolean).length / found.length).toBeGreaterThanOrEqual(0.85);
});

it.each([
  ['sasWeights', 'sas', SAS_WEIGHTS],
  ['fusion', 'scafi', FUSIONS],
  // On the sample, SCA's pathways happen to get the same weight, which makes maxima normalization an average.
  ['fusion', 'sca', FUSIONS, (await searchDisplay('colour', 1)).source],
  ['blur', 'scafi', [0, 0.02, 0.1]],
  ['viewing', 'ui', ['whole', 'glance']],
])('gives another map for each %s of %s', async (option, model, values, source = SAMPLE) => {
  const maps = [];
  for (const value of values) maps.push((await engine.analyze(source, { model, [option]: value })).map);
  maps.forEach((map, i) => maps.slice(0, i).forEach((other) => expect(cc(map, other)).toBeLessThan(0.9999)));
});

it('takes a screenshot for one, and a textured scene for a photo', async () => {
  const clouds = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480"><filter id="f">
    <feTurbulence baseFrequency="0.01" numOctaves="6"/></filter><rect width="640" height="480" filter="url(#f)"/></svg>`;
  const photo = await sharp(Buffer.from(clouds)).flatten({ background: '#432' }).jpeg().toBuffer();
  expect((await engine.analyze(SAMPLE)).model).toBe('ui');
  expect((await engine.analyze(named(photo))).model).toBe('scafi');
});

describe('a long page', () => {
  const page = () =>
    sharp({ create: { width: 1280, height: 4 * 720 + 200, channels: 3, background: '#fff' } })
      .composite([0, 720, 1440].map((top) => ({ input: readFileSync(SAMPLE), left: 0, top })))
      .png()
      .toBuffer();

  it('shows its first screenful early, as that screenful looks alone', async () => {
    const early = [];
    await engine.analyze(named(await page()), {}, { onFirstScreen: (first) => early.push(first) });
    const [alone] = (await engine.analyze(SAMPLE)).hotspots;
    expect(early).toHaveLength(1);
    expect(Math.hypot(early[0].hotspots[0].x - alone.x, early[0].hotspots[0].y - alone.y)).toBeLessThan(8);
    expect(early[0].hotspots[0].share).toBeCloseTo(alone.share, 2);
  });

  it('has hotspots on each screenful but the blank ones, and no step between rows beyond those within one', async () => {
    const { map, screens, hotspots } = await engine.analyze(named(await page()));
    expect(screens.map(({ y }) => y)).toEqual([0, 720, 1440, 2160, 2880]);
    expect(hotspots.filter(({ screen }) => screen > 2)).toEqual([]);
    for (const screen of [0, 1, 2])
      expect(hotspots.some((spot) => spot.screen === screen && Math.floor(spot.y / 720) === screen)).toBe(true);
    const largestStep = ({ width, values }) =>
      values.slice(width).reduce((most, v, i) => Math.max(most, Math.abs(v - values[i])), 0);
    expect(largestStep(map)).toBeLessThan(1.3 * largestStep((await engine.analyze(SAMPLE)).map));
  });

  it('stops between screenfuls when cancelled', async () => {
    const controller = new AbortController();
    const hooks = { signal: controller.signal, onFirstScreen: () => controller.abort() };
    await expect(engine.analyze(named(await page()), { model: 'cas' }, hooks)).rejects.toThrow(/abort/);
  });
});
