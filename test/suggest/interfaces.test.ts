import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SuggestRequest } from '../../common/protocol/daemon-suggest';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
import { startDaemon } from '../support/daemon';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';

const SAMPLE = packagePath('samples', 'landing.html');
const sampleFolder = () => scratch({ 'landing.html': readFileSync(SAMPLE) });

test("the sample's button doubles, --css gives the promised share, and an edited sheet is kept", async () => {
  const cwd = sampleFolder();
  const run = async (...args: string[]) => JSON.parse((await saliency([...args, '--json'], { cwd })).stdout);
  const { target, suggestions } = await run('suggest', 'landing.html', '#start', '--out', 'out');
  const [best] = suggestions;
  expect(suggestions).toHaveLength(3);
  expect(best.share).toBeGreaterThan(2 * target.share);
  expect(best.gain).toBeCloseTo(best.share - target.share);
  expect(best.seen).toBeGreaterThan(target.seen);
  expect(await sharp(join(cwd, best.picture)).metadata()).toMatchObject({ width: 1280, height: 720 });
  expect(readFileSync(join(cwd, best.sheet), 'utf8')).toBe(best.css);

  const { elements } = await run('page', 'landing.html', '--css', best.sheet);
  expect(Math.abs(elements.find(({ id }) => id === 'start').share / best.share - 1)).toBeLessThan(0.1);

  writeFileSync(join(cwd, best.sheet), 'edited');
  await run('suggest', 'landing.html', '#start', '--out', 'out');
  expect(readFileSync(join(cwd, best.sheet), 'utf8')).toBe('edited');
});

test('without --out it prints each change and writes nothing', async () => {
  const cwd = sampleFolder();
  const { status, stdout } = await saliency(['suggest', 'landing.html', '#start'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/“Start free trial”.* seen by .*\n1\. Fill it with #.*#start \{.*\n3\. /s);
  expect(readdirSync(cwd)).toEqual(['landing.html']);
});

test('a selector that matches nothing is one line and status 2', async () => {
  const { status, stderr } = await saliency(['suggest', SAMPLE, '#none']);
  expect([status, stderr]).toEqual([2, 'saliency: #none matches nothing on the page\n']);
});

test('the daemon and the library give the same suggestions', async () => {
  const request = { page: SAMPLE, selector: '#start' };
  const { connection } = await startDaemon();
  const fromDaemon = await connection.sendRequest(SuggestRequest, { request });
  const fromLibrary = await (await import(packagePath('dist/index.js'))).suggest(request);
  const essentials = ({ suggestions }) => suggestions.map(({ css, share }) => [css, share.toFixed(3)]);
  expect(essentials(fromDaemon)).toEqual(essentials(fromLibrary));
  expect(await sharp(Buffer.from(fromDaemon.suggestions[0].png, 'base64')).metadata()).toMatchObject({ width: 1280 });
});
