import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import type { CheckResult } from '../../common/checks/results';
import { summaryMarkdown } from '../../server/api/checks/markdown';
import { launchBrowser } from '../../server/capture/browser';
import { config, useChecks } from '../checks/support';
import { scratch } from '../support/scratch';
import { cafe, FADED, useAudit } from './support';

const [audit, check] = [useAudit(), useChecks()];
const browser = await launchBrowser();
afterAll(() => browser.close());

const MARKUP = '</title><img src=x>"&amp;';
const escaped = MARKUP.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const LONG_NAME = `${'a-very-long-name-'.replaceAll('-', '').repeat(8)}.html`;

/** Opens a report, and makes sure that it asks for nothing and fits a phone and a sheet of paper. */
async function open(report: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(pathToFileURL(report).href);
  expect(asked.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  expect(await page.evaluate(() => [...document.images].filter((image) => !image.naturalWidth).length)).toBe(0);
  const links = await page.evaluate(() => [...document.links].map(({ hash }) => Boolean(document.querySelector(hash))));
  expect(links).not.toContain(false);
  for (const [media, width] of [
    ['print', 688],
    ['screen', 320],
    ['screen', 1280],
  ] as const) {
    await page.emulateMedia({ media });
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  return page;
}

it('writes an audit as one file: the summary, the findings, then the pages, whose text stays text', async () => {
  const marked = cafe(FADED).replace('Café Lindner', escaped).replace('Book a table', `Book ${escaped}`);
  const folder = scratch({ [LONG_NAME]: cafe(), 'marked.html': marked });
  const { report } = await audit({ inputs: [folder], out: folder, roots: [folder], viewports: ['desktop', 'phone'] });
  const page = await open(report!);

  expect(await page.locator('h1, h2').allInnerTexts()).toEqual(['Attention audit', 'Findings, worst first', 'Pages']);
  expect(await page.locator('.summary tbody tr').allInnerTexts()).toEqual([
    expect.stringMatching(/marked.html.*in 10.*in 10.*1 finding/s),
    expect.stringMatching(/longname.html.*Book a table.*Clear/s),
  ]);
  const finding = page.locator('.finding');
  expect(await finding.innerText()).toContain(`“Book ${MARKUP}”`);
  expect(await finding.innerText()).toContain('marked.html:7');
  expect(await finding.locator('.shot:has(img) .mark.fault').count()).toBe(1);
  expect(await page.locator('.page header').last().innerText()).toContain(MARKUP);

  const view = page.locator('.page .beside').first();
  expect(await view.locator('.legend').innerText()).toMatch(/more attention.*order of looks/s);
  expect(await view.locator('.shot .pin').first().innerText()).toBe('1');
  const shares = (await view.locator('td.number').allInnerTexts()).map(parseFloat);
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  await view.getByLabel('Overlay').uncheck();
  expect(await view.locator('.heat').isVisible()).toBe(false);
});

it("puts misses first in check's report and in its summary", async () => {
  const checks = [
    { name: 'Passes', page: 'cafe.html', expect: [{ selector: '#book', maxShare: 0.9 }] },
    {
      name: MARKUP,
      page: LONG_NAME,
      expect: [
        { selector: 'h1', maxShare: 0.9 },
        { selector: '#book', minSeen: 0.99 },
      ],
    },
  ];
  const folder = scratch({ 'cafe.html': cafe(), [LONG_NAME]: cafe(FADED), ...config(checks) });
  const { reports } = await check(folder, { out: folder });
  const page = await open(reports[0]);
  expect(await page.locator('h3').allInnerTexts()).toEqual([MARKUP, 'Passes']);
  expect(await page.locator('th[scope=row]').allInnerTexts()).toEqual(['✗ failed', '✓ passed', '✓ passed']);
  expect(await page.locator('.mark.fault').allInnerTexts()).toEqual(['#book']);
  expect(readFileSync(join(folder, 'saliency-summary.md'), 'utf8')).toMatch(
    /^### ❌ Saliency checks: 2 passed, 1 failed\n.*\| ✗ \| `<\/title>.*`#book .*<details>.*\| ✓ \| `Passes`/s,
  );
});

it("keeps users' text inert in the summary, and the summary within the size of a comment", () => {
  const range = { start: { line: 0, character: 0 } };
  const result = (name: string, status: string) =>
    ({ name, range, notes: [name], outcomes: [{ status, message: name, range }] }) as unknown as CheckResult;
  expect(summaryMarkdown([result('@all | `#1`\n# big', 'failed')], 'saliency.config.json')).toContain(
    '| ✗ | `` @all \\| `#1` # big `` |',
  );
  for (const text of ['x', '|', '`']) {
    const many = Array.from({ length: 1000 }, (_, index) =>
      result(index + text.repeat(500), index % 2 ? 'passed' : 'failed'),
    );
    expect(summaryMarkdown(many, 'saliency.config.json').length).toBeLessThan(65_536);
  }
});
