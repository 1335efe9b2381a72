import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { XMLParser } from 'fast-xml-parser';
import { expect, it } from 'vitest';
import { CheckRequest } from '../../common/protocol/daemon-pages';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
import { startDaemon } from '../support/daemon';
import { discPng } from '../support/pictures';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { config } from './support';

const page = (buttonAt: string) => `<!doctype html><title>Shop</title><body style="margin: 0">
  <button id="buy" style="position: absolute; ${buttonAt}">Buy</button>
  <small id="legal" style="position: absolute; right: 0; bottom: 0; color: #ddd">Terms</small><p id="hidden" hidden>No</p>`;
const BOLD = page(
  'left: 440px; top: 240px; width: 400px; height: 200px; font-size: 90px; color: white; background: crimson',
);
const FAINT = page('left: 0; bottom: 0; border: 0; color: #ddd; background: none');

const DISC = { name: '<b>Disc</b> & ]]>', x: 20, y: 40, width: 120, height: 120 };

it('page ranks the elements; check and compare follow one that has moved', async () => {
  const checks = [
    { page: 'index.html', baseline: 'before/index.page.png', expect: [{ selector: 'text=Buy', maxDrop: 0.02 }] },
  ];
  const cwd = scratch({ 'index.html': BOLD, ...config(checks) });
  const result = JSON.parse((await saliency(['page', 'index.html', '--json', '--out', 'before'], { cwd })).stdout);
  expect(result).toMatchObject({ file: 'index.html', width: 1280, height: 720, title: 'Shop' });
  expect(result.elements).toMatchObject([
    { selector: '#buy', text: 'Buy', box: { x: 440, y: 240, width: 400, height: 200 }, rank: 1 },
    { selector: '#legal', rank: 2 },
  ]);
  expect(await sharp(join(cwd, result.outputs.map)).metadata()).toMatchObject({ width: 1280, height: 720 });
  expect((await saliency(['check'], { cwd })).status).toBe(0);

  writeFileSync(join(cwd, 'index.html'), FAINT);
  const { status, stdout } = await saliency(['check'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /✗ text=Buy is seen by .* and lost [\d.]+ points .*, expected a drop of at most 2 \(saliency.config.json:9:11\)/,
  );

  expect((await saliency(['page', 'index.html', '--out', 'after'], { cwd })).stdout).toMatch(/% button +#buy +“Buy”/);
  const compared = await saliency(['compare', 'before/index.page.png', 'after/index.page.png'], { cwd });
  expect(compared.stdout).toMatch(/-[\d.]+ points .* #buy/);
});

it('check exits 1 on a miss, and writes reports in which names stay text', async () => {
  const checks = [{ image: 'shots/a.png', expect: [{ region: DISC.name, minShare: 0.1, maxShare: 0.01, maxRank: 1 }] }];
  const folder = scratch({
    'shots/a.png': await discPng({ x: 80 }),
    ...config(checks, { 'shots/a.png': [DISC, { ...DISC, name: 'Ground', x: 200 }] }),
  });
  const cwd = scratch();
  const { status, stdout } = await saliency(['check', join(folder, 'saliency.config.json')], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/draws [\d.]+% of attention, expected at most 1%[^]*2 passed, 1 failed/);

  const report = readFileSync(join(cwd, 'saliency-out/saliency-report.html'), 'utf8');
  expect(report).toContain('src="data:image/');
  expect(report).not.toMatch(/<b>|src="(?!data:)/);
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', htmlEntities: true });
  const { testsuites } = parser.parse(readFileSync(join(cwd, 'saliency-out/saliency-junit.xml')));
  expect(testsuites).toMatchObject({ tests: '3', failures: '1', errors: '0' });
  expect(testsuites.testsuite.testcase[1].failure.message).toContain(DISC.name);
});

it('check exits 2 for what it cannot measure, and goes on', async () => {
  const box = { x: 5000, y: 0, width: 9, height: 9 };
  const checks = [
    { image: 'gone.png', expect: [{ box, maxShare: 1 }] },
    {
      page: 'index.html',
      expect: [
        { selector: '#nope', maxShare: 1 },
        { box, maxShare: 1 },
        { selector: '#hidden', minShare: 0.01 },
      ],
    },
  ];
  const { status, stdout } = await saliency(['check'], { cwd: scratch({ 'index.html': BOLD, ...config(checks) }) });
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /gone.png: no such file[^]*#nope matches nothing[^]*lies outside the image[^]*#hidden is hidden[^]*0 passed, 1 failed, 3 errors/,
  );
});

it('check keeps its exit status and its reports when its reader has gone', async () => {
  const check = { image: 'a.png', model: 'cas', expect: [{ region: DISC.name, minShare: 1 }] };
  const cwd = scratch({ 'a.png': await discPng(), ...config([check, check], { 'a.png': [DISC] }) });
  const child = spawn(process.execPath, [packagePath('dist/cli.js'), 'check'], { cwd });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([1, null]);
  expect(readFileSync(join(cwd, 'saliency-out/saliency-junit.xml'), 'utf8').match(/classname=".*?"/g)).toEqual([
    'classname="a.png"',
    'classname="a.png (2)"',
  ]);
});

it('check does not pass a drop at a place that the baseline lacks', async () => {
  const checks = [
    { image: 'b.png', baseline: 'a.png', expect: [{ box: { x: 0, y: 300, width: 90, height: 90 }, maxDrop: 0 }] },
  ];
  const cwd = scratch({ 'a.png': await discPng(), 'b.png': await discPng({ height: 400 }), ...config(checks) });
  expect(await saliency(['check'], { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('lies outside the baseline'),
  });
});

it('page replaces its outputs however the page is spelt, and compare keeps their fold', async () => {
  const cwd = scratch({ 'index.html': `${BOLD}<div style="height: 2000px"></div>` });
  const capture = async (page: string) =>
    JSON.parse((await saliency(['page', page, '--json', '--full-page', '--viewport', '1280x800'], { cwd })).stdout);
  const [first, second] = [await capture('index.html'), await capture(pathToFileURL(join(cwd, 'index.html')).href)];
  expect(second.outputs).toEqual(first.outputs);
  const { after } = JSON.parse(
    (await saliency(['compare', first.outputs.page, first.outputs.page, '--json'], { cwd })).stdout,
  );
  expect([after.screens, after.hotspots]).toEqual([first.screens, first.hotspots]);
});

it.each([
  [{}, 'saliency.config.json: no such file or directory'],
  [config([]), 'there are no "checks" to run'],
  [
    config([{ page: 'a.html', expect: [{ selector: 'a', minshare: 1 }] }]),
    'saliency.config.json:8:11: unknown key "minshare"',
  ],
  [config([{ page: 'saliency-out/saliency-report.html', expect: [{ selector: 'a', maxRank: 1 }] }]), 'is an input'],
])('check refuses %j', async (files, message) => {
  expect(await saliency(['check'], { cwd: scratch(files) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

it('page says so when there is no browser', async () => {
  const cwd = scratch({ 'index.html': BOLD });
  const { status, stderr } = await saliency(['page', 'index.html'], {
    cwd,
    env: { SALIENCY_BROWSER: join(cwd, 'chrome') },
  });
  expect([status, stderr]).toEqual([
    2,
    `saliency: The browser ${join(cwd, 'chrome')} is not a program that can be run\n`,
  ]);
});

it('compare uses one model for two sizes, and tells the change of each region', async () => {
  const after = await sharp(await discPng({ x: 240 }))
    .resize(640)
    .toBuffer();
  const cwd = scratch({ 'a.png': await discPng({ x: 80 }), 'b.png': after, ...config([], { 'a.png': [DISC] }) });
  const result = JSON.parse((await saliency(['compare', 'a.png', 'b.png', '--json'], { cwd })).stdout);
  expect(result.before.model).toBe(result.after.model);
  expect(result.regions).toMatchObject([{ name: DISC.name, after: { x: 40, width: 240 } }]);
  expect(result.regions[0].change).toBeLessThan(-0.1);
  expect(await sharp(join(cwd, result.outputs.difference)).metadata()).toMatchObject({ width: 640, height: 400 });
});

it('compare splits both sides into the same screenfuls', async () => {
  const cwd = scratch({
    'a.png': await discPng({ width: 400, height: 950 }),
    'b.png': await discPng({ width: 400, height: 1000 }),
  });
  const { before, after } = JSON.parse((await saliency(['compare', 'a.png', 'b.png', '--json'], { cwd })).stdout);
  expect(after.screens).toHaveLength(2);
  expect(before.screens[0]).toEqual(after.screens[0]);
});

it('the daemon puts misses and faults on their lines, in unsaved text', async () => {
  const path = join(scratch({ 'a.png': await discPng() }), 'saliency.config.json');
  const { connection } = await startDaemon();
  const problems = async (limit: string) => {
    const text = `{"checks": [{"image": "a.png", "expect": [{"box": {"x": 0, "y": 0, "width": 9, "height": 9},\n"${limit}": 0.5}]}]}`;
    return (await connection.sendRequest(CheckRequest, { path, text })).problems;
  };
  const range = { start: { line: 1, character: 0 } };
  expect(await problems('maxShare')).toEqual([]);
  expect(await problems('minShare')).toMatchObject([
    { range, message: expect.stringContaining('expected at least 50%') },
  ]);
  expect(await problems('minShar')).toMatchObject([{ range, message: 'unknown key "minShar"' }]);
});
