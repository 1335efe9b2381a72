import { wcagContrast } from 'culori';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { analyzePage, withLivePage } from '../../server/api/page';
import { createServices } from '../../server/api/services';
import { suggest } from '../../server/api/suggest/suggest';
import { sharp } from '../../server/images/sharp';
import { serve } from '../pages/site';
import { serveWeakButtons, WEAK } from './weak-buttons';

const services = createServices(DEFAULT_SETTINGS);
afterAll(() => services.dispose());

const FAINT = 'font: 14px sans-serif; padding: 8px 14px; border: 1px solid #eee; background: #fff; color: #bbb';
const BUTTON = `<button style="${FAINT}">Book a table</button>`;
const page = (body: string) => `<main style="padding: 120px 200px; font: 16px sans-serif">
  <h1 style="font-size: 44px">Dinner by the river</h1><p>Open every day. <a href="#menu" style="color: #b3401a">See the menu</a></p>${body}</main>`;

async function suggestFor(body: string, selector: string, settings = {}, routes = {}) {
  const request = { page: (await serve({ '/': page(body), ...routes })).url, ...settings };
  return { request, ...(await suggest(services, { ...request, selector })) };
}

/** Asks a freshly loaded page, so that nothing here rests on how `suggest` judged it. */
const inPage = (request, cssText: string, task) =>
  withLivePage(services, { ...request, cssText }, {}, (live) => task(live.page));

const contrastOf = async (locator) =>
  wcagContrast(
    ...(await locator.evaluate((element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      return [color, backgroundColor.startsWith('rgba') ? 'white' : backgroundColor];
    })),
  );

async function expectPromiseKept(request, { css, share }, text: string) {
  const { elements } = await analyzePage(services, { ...request, cssText: css });
  expect(Math.abs(elements.find((element) => element.text === text).share / share - 1)).toBeLessThan(0.1);
}

test('a faded button in a real template at least doubles, and each style sheet keeps its promise', async () => {
  const site = await serveWeakButtons('admin');
  onTestFinished(site.close);
  const request = { page: `${site.url}index.html?variant=ghost` };
  const { target, suggestions } = await suggest(services, { ...request, selector: WEAK });
  expect(suggestions[0].share).toBeGreaterThan(2 * target.share);
  for (const suggestion of suggestions) {
    await expectPromiseKept(request, suggestion, target.text);
    expect(await inPage(request, suggestion.css, (page) => contrastOf(page.locator(WEAK)))).toBeGreaterThanOrEqual(4.5);
  }
});

test("it fills with the page's colour, over important rules and a label's own, and keeps the rival legible", async () => {
  const body = `<style>main #goal#goal { background: #f6f6f6 !important; transition: all 5s } #goal span { color: #ccc }</style>
    <button id="goal" style="border: 0; padding: 8px 14px"><span>Book a table</span></button>
    <button id="rival" style="margin-left: 60px; padding: 18px 40px; font-size: 22px; border: 0; background: #b3401a; color: #fff">Gift cards</button>`;
  const { request, suggestions } = await suggestFor(body, 'role=button[name="Book a table"]');
  expect(suggestions[0].css).toContain('background: #b3401a');
  expect(suggestions.map(({ rival }) => rival?.text)).toContain('Gift cards');
  expect(suggestions[0].payers.map(({ text }) => text)).toContain('Gift cards');
  for (const { css } of suggestions) {
    await inPage(request, css, async (page) => {
      const colourOf = (selector) => page.locator(selector).evaluate((element) => getComputedStyle(element).color);
      expect(await colourOf('#goal span')).toBe(await colourOf('#goal'));
      for (const id of ['#goal', '#rival']) expect(await contrastOf(page.locator(id))).toBeGreaterThanOrEqual(4.5);
    });
  }
});

test.each([
  [
    'a box that clips it',
    `<div style="width: 116px; height: 36px; overflow: hidden; white-space: nowrap">${BUTTON}</div>`,
  ],
  [
    'a neighbour that stays put',
    `<div style="position: relative">${BUTTON}<b style="position: absolute; left: 120px; top: 8px">Today</b></div>`,
  ],
])('it does not grow into %s', async (_, body) => {
  const { target, suggestions } = await suggestFor(body, 'button');
  expect(suggestions.length).toBeGreaterThan(0);
  for (const { box } of suggestions) expect(box.x + box.width).toBeLessThanOrEqual(target.box.x + 120);
});

test('it adds no padding that nothing paints', async () => {
  const { suggestions } = await suggestFor('<a id="goal" href="#b" style="color: #bbb">Book a table</a>', '#goal');
  expect(suggestions.some(({ changes }) => !changes.includes('fill'))).toBe(true);
  for (const { css, changes } of suggestions) expect(css.includes('padding')).toBe(changes.includes('fill'));
});

test('it undoes the fade of a wrapper', async () => {
  const body =
    '<p style="opacity: 0.2"><button style="border: 0; padding: 12px; background: #b3401a; color: #fff">Book a table</button></p>';
  const { request, suggestions } = await suggestFor(body, 'button');
  expect(suggestions[0].changes).toContain('restore');
  const opacityOf = (page) =>
    page.locator('button').evaluate(({ parentElement }) => getComputedStyle(parentElement).opacity);
  expect(await inPage(request, suggestions[0].css, opacityOf)).toBe('1');
});

const inShadow = (id: string, html: string) =>
  `<x-part id="${id}"><template shadowrootmode="open">${html}</template></x-part>`;
const asPart = (html: string) => html.replace('<button', '<button part="base"');
const OTHER = `<button style="${FAINT}">Cancel</button>`;

test.each([
  ['a shadow root', `${inShadow('a', asPart(BUTTON))}<p>${inShadow('b', asPart(OTHER))}</p>`],
  ['a frame', `<iframe src="/frame" style="border: 0; width: 400px; height: 90px"></iframe><p>${OTHER}</p>`],
])('it restyles a button in %s, and no other', async (_, body) => {
  const routes = { '/frame': `<p style="margin: 20px">${BUTTON}</p>` };
  const { request, suggestions } = await suggestFor(body, 'text=Book a table', {}, routes);
  expect(suggestions[0].changes).toContain('fill');
  await expectPromiseKept(request, suggestions[0], 'Book a table');
  const colourOf = (page) => page.getByText('Cancel').evaluate((element) => getComputedStyle(element).color);
  expect(await inPage(request, suggestions[0].css, colourOf)).toBe('rgb(187, 187, 187)');
});

test('a button that no style sheet reaches is refused with the reason', async () => {
  await expect(suggestFor(inShadow('a', BUTTON), 'button')).rejects.toThrow(/shadow root.*part attribute/);
});

/** The most common colour in a box of a screenshot, and the one that differs most from it. */
async function paintOf({ png, box }) {
  const area = { left: box.x + 3, top: box.y + 3, width: box.width - 6, height: box.height - 6 };
  const rounded = Object.fromEntries(Object.entries(area).map(([name, value]) => [name, Math.round(value)]));
  const data = await sharp(png).extract(rounded).removeAlpha().raw().toBuffer();
  const colours = data
    .toString('hex')
    .match(/.{6}/g)
    .map((digits) => `#${digits}`);
  const fill = colours.toSorted()[colours.length >> 1];
  return { fill, contrast: Math.max(...colours.map((each) => wcagContrast(each, fill))) };
}

const LOCKED = 'background: #fff !important; color: #bbb !important; border: 1px solid #eee; padding: 8px 14px';

test.each([
  ['an important style attribute', `<button style="${LOCKED}">Book a table</button>`],
  ['one that sets its shadow too', `<button style="${LOCKED}; box-shadow: none !important">Book a table</button>`],
  [
    'important rules in a layer',
    `<style>@layer a, b; @layer a { button { ${LOCKED} } }</style><button>Book a table</button>`,
  ],
  [
    'a script that keeps replacing the button and its neighbour',
    `<div id="live">${BUTTON} <b>Today</b></div><script>setInterval(() => (live.innerHTML += ''), 700)</script>`,
  ],
])('it fills a button in spite of %s', async (_, body) => {
  const { target, suggestions, summary } = await suggestFor(body, 'button');
  const { fill, contrast } = await paintOf(suggestions[0]);
  expect(fill).toBe('#b3401a');
  expect(contrast).toBeGreaterThanOrEqual(4.5);
  expect(suggestions[0].share).toBeGreaterThan(2 * target.share);
  expect(summary.includes('style attribute')).toBe(body.includes(`style="${LOCKED}`));
});

test('a page that goes on changing by itself is judged as a capture shows it', async () => {
  const late = `<script>setTimeout(() => document.querySelector('h1').remove(), 3100)</script>`;
  const { request, suggestions } = await suggestFor(BUTTON + late, 'button');
  for (const suggestion of suggestions) await expectPromiseKept(request, suggestion, 'Book a table');
  expect(suggestions).not.toEqual([]);
});

test('a style sheet that the page was asked for with is part of each suggestion', async () => {
  const { request, suggestions } = await suggestFor(BUTTON, 'button', { cssText: 'h1 { display: none }' });
  expect(suggestions[0].css).toContain('h1 { display: none }');
  await expectPromiseKept(request, suggestions[0], 'Book a table');
});

test('where no change gains, it says so', async () => {
  const fixed = 'all: revert !important; font-size: 30px !important';
  const { url } = await serve({ '/': `<button style="${fixed}">Book a table</button>` });
  const { suggestions, summary } = await suggest(services, { page: url, selector: 'button' });
  expect(suggestions).toEqual([]);
  expect(summary).toMatch(/No change .* more than the noise/);
});

test.each([
  ['#none', /#none matches nothing/],
  ['p, h1', /matches \d visible elements/],
  ['#low', /#low does not show in the first screenful.*full page/],
])('%s is refused with the reason', async (selector, message) => {
  await expect(suggestFor('<button id="low" style="margin-top: 900px">Book</button>', selector)).rejects.toThrow(
    message,
  );
});

test('it finds a button below the fold of a full page', async () => {
  const body = `<h2 style="margin-top: 800px">Tonight</h2>${BUTTON}<p style="height: 200px">We keep your table.</p>`;
  const { request, suggestions } = await suggestFor(body, 'button', { fullPage: true });
  await expectPromiseKept(request, suggestions[0], 'Book a table');
});

test('it stops when it is cancelled', async () => {
  const cancel = new AbortController();
  const request = { page: (await serve({ '/': page(BUTTON) })).url, selector: 'button' };
  const running = suggest(services, request, {}, { signal: cancel.signal, onProgress: () => cancel.abort() });
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
});
