import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { discPng } from '../support/pictures';
import { linesOf, saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { config, CONFIG, useChecks } from './support';

const run = useChecks();
const DISC = { name: 'Disc', x: 40, y: 60, width: 80, height: 80, imageSize: '320x200' };
const on = (image: string, ...expect: object[]) => ({ image, model: 'cas', expect });

it('check and compare scale regions to an image that was exported larger', async () => {
  const limit = { region: 'Disc', minShare: 0.2 };
  const cwd = scratch({
    'a.png': await discPng({ x: 80 }),
    'b.png': await discPng({ width: 640, height: 400, x: 160 }),
    ...config([on('a.png', limit), on('b.png', limit)], { 'a.png': [DISC], 'b.png': [DISC] }),
  });
  const [small, large] = (await run(cwd)).results.map(({ outcomes }) => outcomes[0]);
  expect(large).toMatchObject({ status: 'passed', box: { x: 80, width: 160 }, actual: expect.closeTo(small.actual!, 1) });
  const { stdout } = await saliency(['compare', 'a.png', 'b.png', '--json', '--model', 'cas'], { cwd });
  expect(JSON.parse(stdout).regions).toMatchObject([{ before: { x: 40 }, after: { x: 80, width: 160 } }]);
});

it('finds regions in the configurations above, and a missing one ends only its own expectation', async () => {
  const check = on('a.png', { region: 'Disc', minShare: 0.2, maxRank: 1, outranks: 'Gone' }, { region: 'Gone', maxShare: 1 });
  const folder = scratch({
    'ui/a.png': await discPng({ x: 80 }),
    [`ui/${CONFIG}`]: config([check])[CONFIG],
    ...config([], { 'ui/a.png': [DISC] }),
  });
  expect((await run(join(folder, 'ui'))).results[0].outcomes).toMatchObject([
    { status: 'passed' },
    { status: 'error', message: expect.stringContaining('could never fail') },
    { status: 'error', message: expect.stringContaining('against "Gone", which is not a region') },
    { status: 'error', message: '"Gone" is not a region of this image' },
  ]);
});

it.each([
  ['is at fault', '{ "checks": [{ "imag": 1 }] }', 'unknown key'],
  ['is too deep', '['.repeat(20_000), 'the limit is 500 levels'],
  ['has no checks', '{}', 'there are no'],
])('a run whose configuration %s replaces the passing reports', async (_, text, cause) => {
  const folder = scratch({ 'a.png': await discPng(), ...config([on('a.png', { box: { x: 0, y: 0, width: 9, height: 9 }, maxShare: 1 })]) });
  const { reports } = await run(folder, { out: folder });
  expect(reports.map((path) => path.slice(folder.length + 1))).toEqual([
    'saliency-report.html',
    'saliency-junit.xml',
    'saliency-summary.md',
  ]);
  writeFileSync(join(folder, CONFIG), text);
  await run(folder, { out: folder });
  for (const path of reports) expect(readFileSync(path, 'utf8')).toContain(cause);
  expect(readFileSync(reports[1], 'utf8')).toMatch(/<testsuites [^>]*errors="[1-9]/);
});

it('a run that stops in another way leaves no passing report', async () => {
  const check = on('a.png', { region: 'Disc', maxShare: 1 });
  const folder = scratch({ 'a.png': await discPng(), ...config([check, check], { 'a.png': [DISC] }) });
  const junit = (await run(folder, { out: folder })).reports[1];
  const onResult = () => {
    // A process that is killed now leaves none.
    expect(existsSync(junit)).toBe(false);
    throw new Error('out of memory');
  };
  await expect(run(folder, { out: folder, onResult })).rejects.toThrow('out of memory');
  expect(readFileSync(junit, 'utf8')).toContain('The run stopped early: out of memory');

  await expect(run(join(folder, 'gone'), { out: folder })).rejects.toThrow('no such file');
  expect(existsSync(junit)).toBe(false);
});

it('two batches into one folder at once lose no file', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `${index}.png`);
  const [left, right] = [await discPng({ x: 80 }), await discPng({ x: 240 })];
  const cwd = scratch(Object.fromEntries(names.flatMap((name) => [[`a/${name}`, left], [`b/${name}`, right]])));
  const both = async () => {
    const runs = await Promise.all(['a', 'b'].map((folder) => saliency(['map', folder, '--model', 'cas', '--json'], { cwd })));
    return runs.flatMap(({ stdout }) => linesOf(stdout).flatMap((line) => Object.values(JSON.parse(line).outputs)));
  };
  const written = await both();
  expect([new Set(written).size, readdirSync(join(cwd, 'saliency-out')).length]).toEqual([48, 48]);
  expect(await both()).toEqual(written);
});
