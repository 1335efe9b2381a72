import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { discPng } from '../support/pictures';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { config, CONFIG, shop, useChecks } from './support';

const run = useChecks();
const DISC = { name: 'Disc', x: 40, y: 60, width: 80, height: 80 };
const drop = (selector = '#buy') => [{ selector, maxDrop: 0.01 }];

it('--update-baselines writes one for each viewport, which later runs compare with', async () => {
  const checks = [{ page: 'index.html', viewport: ['desktop', 'phone'], baseline: 'old/home.png', expect: drop() }];
  const cwd = scratch({ 'index.html': shop(), ...config(checks) });
  expect((await run(cwd)).problems[0].message).toBe(
    'old/home-desktop.png: no such file. "saliency check --update-baselines" writes it',
  );

  const { status, stdout } = await saliency(['check', '--update-baselines'], { cwd });
  expect([status, readdirSync(join(cwd, 'old'))]).toEqual([0, ['home-desktop.png', 'home-phone.png']]);
  expect(stdout).toMatch(/✓ #buy is seen by .* shows no clear change.*\n +Wrote the baseline .*home-desktop.png/);

  const faint =
    '#buy { background: none !important; color: #eee !important; border: 0; top: 0 !important; left: 0 !important; scale: 0.1 }';
  writeFileSync(join(cwd, 'index.html'), shop(`<style>@media (max-width: 500px) { ${faint} }</style>`));
  expect((await run(cwd)).problems).toMatchObject([{ message: expect.stringMatching(/lost .*\(phone\)$/) }]);
});

it("a new baseline keeps its image's regions, so one that moves is compared with its old place", async () => {
  const checks = [{ image: 'a.png', model: 'cas', baseline: 'old.png', expect: [{ region: 'Disc', maxDrop: 0.05 }] }];
  const stale = { 'a.png': [DISC], 'old.png': [{ ...DISC, x: 200 }] };
  const folder = scratch({ 'a.png': await discPng({ x: 80 }), ...config(checks, stale) });
  expect((await run(folder, { updateBaselines: true })).results[0].outcomes[0].actual).toBe(0);
  expect(readFileSync(join(folder, 'old.png'))).toEqual(readFileSync(join(folder, 'a.png')));

  const { regions } = JSON.parse(readFileSync(join(folder, CONFIG), 'utf8'));
  writeFileSync(join(folder, 'a.png'), await discPng({ x: 240 }));
  const text = config(checks, { ...regions, 'a.png': [{ ...DISC, x: 200 }] })[CONFIG];
  expect((await run(folder, { text })).results[0].outcomes[0].actual).toBeCloseTo(0, 1);
});

it('replaces no baseline with the wrong picture, and no file that is not one', async () => {
  const page = { page: 'index.html', expect: drop() };
  const checks = [
    { ...page, baseline: 'a.png', expect: drop('#gone') },
    { ...page, baseline: 'shared.png' },
    { ...page, baseline: 'shared.png', colorScheme: 'dark' },
    { ...page, baseline: 'index.html' },
    { ...page, baseline: 'b.png' },
    { image: 'b.png', model: 'cas', expect: [{ box: { x: 0, y: 0, width: 9, height: 9 }, maxShare: 1 }] },
  ];
  const png = await discPng();
  const files = { 'index.html': shop(), 'a.png': png, 'b.png': png, 'shared.png': png, ...config(checks) };
  const folder = scratch(files);
  const { problems } = await run(folder, { updateBaselines: true });
  expect(problems.map(({ message }) => message.split('was not updated: ')[1])).toEqual([
    expect.stringContaining('#gone matches nothing'),
    expect.stringContaining('also the baseline of index.html (desktop, dark)'),
    expect.stringContaining('also the baseline of index.html (desktop)'),
    'its name must end in .png',
    'it is the image of a check',
  ]);
  for (const [name, content] of Object.entries(files))
    expect(readFileSync(join(folder, name))).toEqual(Buffer.from(content));
});

it('keeps a byte order mark, and edits no configuration that would lose characters', async () => {
  const checks = [{ image: 'a.png', model: 'cas', baseline: 'old.png', expect: [{ region: 'Disc', maxDrop: 0.05 }] }];
  const text = `// Café\n${config(checks, { 'a.png': [DISC] })[CONFIG]}`;
  const folder = scratch({ 'a.png': await discPng(), [CONFIG]: `\uFEFF${text}` });
  await run(folder, { updateBaselines: true });
  expect(readFileSync(join(folder, CONFIG), 'utf8')).toMatch(/^\uFEFF\/\/ Café[^]*"old.png": \[/);

  writeFileSync(join(folder, CONFIG), text, 'latin1');
  await expect(run(folder, { updateBaselines: true })).rejects.toThrow('save it as UTF-8');
  expect(readFileSync(join(folder, CONFIG), 'latin1')).toBe(text);
});
