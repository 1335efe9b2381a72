import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { difference } from '../../common/attention/difference';
import { shareOf } from '../../common/attention/shares';
import { createGrid, resize, sample } from '../../common/geometry/grid';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { analyze } from '../../server/api/analyze';
import { compare } from '../../server/api/compare';
import { render } from '../../server/api/render';
import { createServices } from '../../server/api/services';
import { packagePath } from '../../server/base/paths';
import { launchBrowser } from '../../server/capture/browser';
import { mirrorGrid } from '../../server/engine/mirror';
import { sharp } from '../../server/images/sharp';
import { cc } from '../../server/research/metrics/distribution';
import { imageOf } from '../bench/inputs';
import { serve } from '../pages/site';
import { serveTemplate } from '../support/templates';

/** Screenshots as people take them: at any width, of one window, of a long page, from right to left. */

const services = createServices(DEFAULT_SETTINGS);
afterAll(() => services.dispose());
const look = (bytes: Uint8Array, options = {}) => analyze(services, { name: 'shot', bytes }, options);
const agreement = (a, b) => cc(a, resize(b, a));
const top = (bytes: Buffer, width: number, height: number) =>
  sharp(bytes).extract({ left: 0, top: 0, width, height }).toBuffer();
const SAMPLE = readFileSync(packagePath('samples/landing.png'));

const shots: Record<string, Buffer> = {};
beforeAll(async () => {
  const [browser, site] = await Promise.all([launchBrowser(), serveTemplate('tabler')]);
  const devices = { desktop: [1920, 2880, 1], narrow: [1280, 2700, 1], phone: [390, 844, 3], tablet: [820, 1180, 2] };
  for (const [name, [width, height, deviceScaleFactor]] of Object.entries(devices)) {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
    await page.goto(`${site.url}marketing/index.html`);
    shots[name] = await page.screenshot();
  }
  site.close();
  await browser.close();
});

describe('a long page', () => {
  it.each([1903, 1536, 1470, 2940, 1111])('gives the map of 1920 px at %d px', async (width) => {
    const [reference, other] = [
      await look(shots.desktop),
      await look(await sharp(shots.desktop).resize(width).toBuffer()),
    ];
    expect(other.screens).toHaveLength(3);
    expect(agreement(reference.map, other.map)).toBeGreaterThanOrEqual(0.92);
  });

  it("is told from a phone's or a tablet's screen by its text", async () => {
    const counts = [];
    for (const name of ['narrow', 'phone', 'tablet']) counts.push((await look(shots[name])).screens.length);
    expect(counts).toEqual([4, 1, 1]);
  });

  it('has the first screenful that its top has alone', async () => {
    const [whole, alone] = [await look(shots.desktop), await look(await top(shots.desktop, 1920, 1080))];
    const lowerHalf = { x: 0, y: 540, width: 1920, height: 540 };
    expect(shareOf(whole, lowerHalf)).toBeCloseTo(shareOf(alone, lowerHalf), 2);
    expect(difference(alone, whole).moved).toBeLessThan(0.02);
    expect(difference(whole, alone).moved).toBeLessThan(0.02);
  });

  it('has not changed by growing a little, though it is still wider than tall', async () => {
    const [before, after] = await Promise.all([1080, 1700].map((height) => top(shots.desktop, 1920, height)));
    const comparison = await compare(services, {
      before: { name: 'a', bytes: before },
      after: { name: 'b', bytes: after },
    });
    expect(comparison.difference.moved).toBeLessThan(0.02);
  });

  it('has one Position layer on every screenful below the fold', async () => {
    const { layers, screens, height } = await look(shots.narrow);
    const [second, ...rest] = screens.slice(1).map(({ y }) => sample(layers.prior!, 0.3, (y + 200) / height));
    expect(second).toBeGreaterThan(0);
    for (const value of rest) expect(value).toBeCloseTo(second, 5);
  });

  it('gives a remainder of 3 px no screenful of its own', async () => {
    const { screens, hotspots } = await look(await top(shots.desktop, 1920, 2163));
    expect(screens.map(({ height }) => height)).toEqual([1080, 1083]);
    expect(new Set(hotspots.map(({ screen }) => screen))).toEqual(new Set([0, 1]));
  });
});

it('gives a window with its shadow the map of the bare window', async () => {
  const [width, height, x, y] = [1280, 720, 112, 76];
  const svg = (body: string, size: string) =>
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`);
  const outline = `width="${width}" height="${height}" rx="12"`;
  const bare = await sharp(SAMPLE).resize(width, height).png().toBuffer();
  const rounded = await sharp(bare)
    .composite([{ input: svg(`<rect ${outline}/>`, outline), blend: 'dest-in' }])
    .toBuffer();
  const shadow = `<filter id="f" x="-20%" y="-30%" width="140%" height="160%"><feGaussianBlur stdDeviation="30"/></filter>
    <rect x="${x}" y="${y + 36}" ${outline} opacity="0.6" filter="url(#f)"/>`;
  const shot = await sharp(svg(shadow, 'width="1504" height="944"'))
    .composite([{ input: rounded, left: x, top: y }])
    .png()
    .toBuffer();

  const [alone, framed] = [await look(bare), await look(shot)];
  const { map } = alone;
  const inside = createGrid(map, (column, row) =>
    sample(
      framed.map,
      (x + ((column + 0.5) / map.width) * width) / 1504,
      (y + ((row + 0.5) / map.height) * height) / 944,
    ),
  );
  expect(cc(map, inside)).toBeGreaterThanOrEqual(0.99);
  expect(shareOf(framed, { x, y, width, height })).toBeGreaterThan(0.99);
  expect(
    Math.hypot(framed.hotspots[0].x - x - alone.hotspots[0].x, framed.hotspots[0].y - y - alone.hotspots[0].y),
  ).toBeLessThan(20);
});

it('leaves a photo alone when a screen height is set', async () => {
  const photo = await imageOf({ width: 1200, height: 900, format: 'jpeg' }, 1);
  const [plain, set] = [await look(photo), await look(photo, { screenHeight: 300 })];
  expect([set.model, set.screens, set.map]).toEqual(['scafi', plain.screens, plain.map]);
  expect((await look(SAMPLE, { screenHeight: 300 })).screens).toHaveLength(3);
});

it('gives a right-to-left page the mirrored map', async () => {
  const flipped = await sharp(SAMPLE).flop().toBuffer();
  const [ltr, rtl] = [await look(SAMPLE), await look(flipped, { direction: 'rtl' })];
  expect(cc(mirrorGrid(ltr.layers.prior!), rtl.layers.prior!)).toBeGreaterThan(0.999);
  expect(cc(mirrorGrid(ltr.map), rtl.map)).toBeGreaterThan(0.99);
});

it.each(['scafi', 'cas'])("puts no hotspot of %s in an icon's corners or on a photo's edge", async (model) => {
  const icon = await look(readFileSync(packagePath('media/icon.png')), { model });
  expect(icon.hotspots.filter(({ x, y }) => Math.hypot(x - 128, y - 128) > 128)).toEqual([]);
  const { hotspots } = await look(await imageOf({ width: 1000, height: 700, format: 'jpeg' }, 2), { model });
  expect(hotspots.filter(({ x, y }) => Math.min(x, y, 1000 - x, 700 - y) < 12)).toEqual([]);
  for (const found of [icon.hotspots, hotspots]) {
    expect(found.map(({ order }) => order).sort()).toEqual(found.map((_, index) => index + 1));
  }
});

it('draws the HTML in an SVG, with no script and no request', async () => {
  const requests: string[] = [];
  const { url, server } = await serve({});
  server.on('request', (request) => requests.push(request.url));
  const svg = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400">
    <style>.label { font: bold 48px sans-serif; color: #00c; background: url(${url}a.png) }</style>
    <script>document.querySelector('p').remove()</script><image href="${url}b.png" width="1" height="1"/>
    <foreignObject x="380" y="260" width="240" height="120"><p xmlns="http://www.w3.org/1999/xhtml" class="label" style="margin: 0">Checkout</p></foreignObject>
  </svg>`);
  const analysis = await look(svg);
  expect(analysis).toMatchObject({ format: 'svg', width: 640, height: 400, notes: [] });
  expect(shareOf(analysis, { x: 360, y: 230, width: 280, height: 120 })).toBeGreaterThan(0.4);
  const picture = await render({ name: 'shot', bytes: svg }, { ...analysis, hotspots: [] }, 'overlay', 0);
  const words = await sharp(picture).extract({ left: 380, top: 260, width: 240, height: 60 }).raw().toBuffer();
  expect(words.some((red, at) => at % 3 === 0 && red === 0 && words[at + 2] === 0xcc)).toBe(true);
  expect(requests).toEqual([]);
});
