import { mkdtempSync, readFileSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CompareRequest } from '../../common/protocol/daemon';
import { CheckRequest } from '../../common/protocol/daemon-pages';
import { packagePath } from '../../server/base/paths';
import { findBrowser } from '../../server/capture/browser';
import { analyze, analyzePage, check, compare } from '../../server/hosts/library';
import { sharp } from '../../server/images/sharp';
import { startDaemon } from '../support/daemon';
import { runNode, saliency } from '../support/run';

/** The same inputs go to the CLI, the library, the matcher and the daemon, which is what the editor shows. */

const page = (colour: string) => `<!doctype html><meta name="viewport" content="width=device-width">
  <body style="margin: 24px; font: 18px sans-serif"><h1>Fresh bread, daily</h1><p>${'We bake before dawn. '.repeat(12)}</p>
  <button id="order" style="padding: 16px 40px; border: 0; font: inherit; background: ${colour}">Order</button>
  <p style="margin-top: 500px">${'Visit the shop by the bridge. '.repeat(30)}</p>`;
const REGION = { name: 'Top', x: 0, y: 0, width: 390, height: 120 };

const folder = mkdtempSync(join(tmpdir(), 'saliency-'));
const at = (...parts: string[]) => join(folder, ...parts);
const json = async (...args: string[]) => {
  const { stdout, stderr } = await saliency([...args, '--json'], { cwd: folder });
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout);
};
const order = (elements) => elements.find((item) => (item.element ?? item).selector === '#order');
let before, after;

beforeAll(async () => {
  mkdirSync(at('shots'));
  writeFileSync(at('before.html'), page('#eee'));
  writeFileSync(at('after.html'), page('#f60'));
  const flags = ['--full-page', '--viewport', '390x664', '--out', 'shots', '--write', 'none'];
  [before, after] = [await json('page', 'before.html', ...flags), await json('page', 'after.html', ...flags)];
  const regions = { [after.outputs.page.replace(/^shots./, '')]: [REGION] };
  writeFileSync(at('shots', 'saliency.config.json'), JSON.stringify({ regions }));
  writeFileSync(
    at('saliency.config.json'),
    JSON.stringify({
      checks: [
        {
          page: 'after.html',
          viewport: '390x664',
          fullPage: true,
          baseline: before.outputs.page,
          expect: [{ selector: '#order', minShare: 0, maxDrop: 1 }],
        },
      ],
    }),
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

it("gives an element one share, from its page or from its page's screenshot", async () => {
  const { share } = order(after.elements);
  const daemon = await startDaemon();
  const live = await analyzePage({ page: at('after.html'), viewport: '390x664', fullPage: true });
  const shot = at(after.outputs.page);
  for (const { elements, screens } of [live, await analyze(shot), await daemon.analyze(shot)]) {
    expect(order(elements).share).toBeCloseTo(share, 6);
    expect(screens).toEqual(after.screens);
  }
  expect((await json('map', shot)).hotspots).toEqual(after.hotspots);
});

it("gives one comparison of two captures, with the regions of a subfolder's configuration", async () => {
  const [earlier, later] = [before, after].map(({ outputs }) => at(outputs.page));
  const daemon = await startDaemon();
  const cli = await json('compare', earlier, later);
  const change = order(after.elements).share - order(before.elements).share;
  expect(change).toBeGreaterThan(0);
  expect(order(cli.elements).change).toBeCloseTo(change, 6);
  expect(cli.regions).toMatchObject([{ name: 'Top' }]);

  const params = { before: { path: earlier }, after: { path: later } };
  for (const other of [await compare(earlier, later), await daemon.connection.sendRequest(CompareRequest, params)]) {
    expect(order(other.elements).change).toBeCloseTo(change, 6);
    expect(other.regions).toEqual(cli.regions);
    expect(other.difference.moved).toBe(cli.moved);
  }
});

it('gives the same numbers to a check', async () => {
  const daemon = await startDaemon();
  const path = at('saliency.config.json');
  const { share } = order(after.elements);
  const results = [
    await json('check'),
    ...(await check(path)),
    ...(await daemon.connection.sendRequest(CheckRequest, { path })).results,
  ];
  expect(results).toHaveLength(3);
  for (const { outcomes } of results) {
    expect(outcomes.map(({ actual }) => actual)).toEqual(
      [share, order(before.elements).share - share].map((value) => expect.closeTo(value, 6)),
    );
  }
});

it('gives the same share to the matcher', async () => {
  const { share } = order(after.elements);
  const limits = { fullPage: true, minShare: share - 1e-4, maxShare: share + 1e-4, timeout: 30_000 };
  writeFileSync(
    at('share.spec.js'),
    `
    const { test } = require(${JSON.stringify(packagePath('node_modules/@playwright/test'))});
    const { expect } = require(${JSON.stringify(packagePath('dist/playwright.js'))});
    test.use({ viewport: { width: 390, height: 664 }, launchOptions: { executablePath: ${JSON.stringify(await findBrowser())} } });
    test('share', async ({ page }) => {
      await page.setContent(${JSON.stringify(page('#f60'))});
      await expect(page.locator('#order')).toDrawAttention(${JSON.stringify(limits)});
    });`,
  );
  const { stdout } = await runNode([packagePath('node_modules/@playwright/test/cli.js'), 'test', '--timeout=0'], {
    cwd: folder,
  });
  expect(stdout).toContain('1 passed');
});

it('finds no change between a capture and the same page at twice the size', async () => {
  const { outputs } = await json('page', packagePath('samples/landing.html'), '--write', 'none');
  await sharp(readFileSync(at(outputs.page)))
    .resize(2560)
    .toFile(at('large.png'));
  for (const pair of [
    [outputs.page, 'large.png'],
    ['large.png', outputs.page],
  ]) {
    const { moved, before, after } = await json('compare', ...pair, '--write', 'none');
    expect([before.screens.length, after.screens.length]).toEqual([1, 1]);
    expect(moved).toBeLessThan(0.03);
  }
});
