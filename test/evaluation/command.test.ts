import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { fingerprint } from '../../server/base/fingerprint';
import { sharp } from '../../server/images/sharp';
import { encodeHead } from '../../server/inference/weights/head-file';
import type { Evaluation } from '../../server/research/evaluation/evaluate';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { writeSpotDataset } from '../support/spot-dataset';

let spots: { dataset: string; maps: string };
beforeEach(async () => {
  spots = await writeSpotDataset(scratch(), { images: 4 });
});

async function scores(...flags: string[]): Promise<Evaluation> {
  const { status, stdout, stderr } = await saliency([
    'eval',
    spots.dataset,
    '--metrics',
    'sauc,nss,cc',
    '--json',
    ...flags,
  ]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function copyOfMaps(change: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = scratch();
  await cp(spots.maps, folder, { recursive: true });
  await change(folder);
  return folder;
}

test('prints every metric for a folder of maps, beside the two references', async () => {
  const { stdout } = await saliency(['eval', 'spots', '--maps', 'maps'], { cwd: join(spots.maps, '..') });
  expect(stdout).toContain('spots: 4 images, all fixations, density σ 0.03');
  expect(stdout).toMatch(/sAUC +AUC-Judd +NSS +CC +SIM +KL ↓ +EMD ↓ +sAUC at best blur/);
  for (const row of ['maps', 'Mean map', 'Viewers’ agreement']) {
    expect(stdout).toMatch(new RegExp(String.raw`^${row}( +-?\d+\.\d{3} ±\d+\.\d{3}){7}`, 'm'));
  }
});

test('scores several variants of the real models in one run, and they find the spots', async () => {
  const { rows } = await scores(
    '--model',
    'cas,scafi',
    '--fusion',
    'maxima,average',
    '--viewing',
    'glance',
    '--no-references',
  );
  expect(rows.map(({ name }) => name)).toEqual(['cas', 'scafi maxima', 'scafi average']);
  for (const row of rows) expect(row.scores.sauc!.mean).toBeGreaterThan(0.8);
  expect(rows[1].scores.nss).not.toEqual(rows[2].scores.nss);
});

test('reports the calibration of "seen by" for a density', async () => {
  const report = join(scratch(), 'report.html');
  const flags = ['--model', 'ui,cas', '--metrics', 'cc', '--no-references'];
  const { stdout } = await saliency(['eval', spots.dataset, ...flags, '--report', report]);
  for (const text of [stdout, await readFile(report, 'utf8')]) {
    expect(text.match(/Seen by, for \w+: the mean error is 0\.\d{3}/g)).toEqual([expect.stringContaining('for ui')]);
    expect(text).toContain('Observed');
  }
  const [ui, cas] = (await scores(...flags)).rows;
  expect(ui.seen!.tenths.reduce((total, { boxes }) => total + boxes, 0)).toBe(4 * 300);
  expect(cas.seen).toBeUndefined();
});

test("a model scores the same as the maps that 'saliency map' writes for it", async () => {
  const out = scratch();
  await saliency(['map', join(spots.dataset, 'images'), '--model', 'cas', '--out', out]);
  const [model, maps] = (await scores('--model', 'cas', '--maps', out)).rows;
  expect(maps.scores.cc!.mean).toBeCloseTo(model.scores.cc!.mean, 2);
});

test('refuses to score a head on the very images that its file lists as seen', async () => {
  const images = await Promise.all([0, 1, 2, 3].map((i) => readFile(join(spots.dataset, 'images', `${i}.jpg`))));
  const cwd = scratch({
    'own.safetensors': encodeHead({ kind: 'ui', tensors: {}, images: images.map((bytes) => fingerprint(bytes)) }),
  });
  const { status, stderr } = await saliency(['eval', spots.dataset, '--model', 'ui', '--head', 'own.safetensors'], {
    cwd,
  });
  expect(status).toBe(2);
  expect(stderr).toContain('the model was trained on all 4 images');
});

test('a glance is scored on the first fixations, which are on the spot', async () => {
  const [whole, glance] = [
    await scores('--maps', spots.maps),
    await scores('--maps', spots.maps, '--viewing', 'glance'),
  ];
  expect(glance.rows[0].scores.nss!.mean).toBeGreaterThan(1.5 * whole.rows[0].scores.nss!.mean);
});

test('faint 16-bit maps of another size score like the 8-bit ones', async () => {
  const faint = scratch();
  for (let i = 0; i < 4; i++) {
    const grey = await sharp(join(spots.maps, `${i}.png`))
      .resize(320, 320, { fit: 'fill' })
      .extractChannel(0)
      .raw()
      .toBuffer();
    const raw = { width: 320, height: 320, channels: 1 } as const;
    await sharp(Uint16Array.from(grey), { raw })
      .toColourspace('grey16')
      .toFile(join(faint, `${i}.jpg.png`));
  }
  const { rows } = await scores('--maps', spots.maps, '--maps', faint);
  expect(rows[1].scores.cc!.mean).toBeCloseTo(rows[0].scores.cc!.mean, 2);
});

test('writes a report that needs no other file, in which names stay text', async () => {
  const folder = scratch();
  const name = 'a&amp;b';
  await cp(spots.dataset, join(folder, name), { recursive: true });
  await saliency(['eval', name, '--maps', spots.maps, '--metrics', 'sauc,cc', '--report', 'out/scores.html'], {
    cwd: folder,
  });
  const html = await readFile(join(folder, 'out/scores.html'), 'utf8');
  expect(html).toContain('<h1>Saliency scores on a&amp;amp;b</h1>');
  expect(html).toMatch(/<polyline.*Best images.*Human gaze.*Worst images/s);
  expect(html.match(/(src|href)="[^,]*/g)).toEqual(Array(12).fill('src="data:image/webp;base64'));
});

test.each<[string, (maps: string) => Promise<unknown>, RegExp]>([
  ['is missing', (maps) => rm(join(maps, '2.png')), /has no map for 2\.jpg/],
  ['is damaged', (maps) => writeFile(join(maps, '2.png'), ''), /2\.png: .*empty/],
  ['is there twice', (maps) => cp(join(maps, '2.png'), join(maps, '2.gif')), /could be 2\.gif or 2\.png/],
  ['is in colour', (maps) => cp(join(spots.dataset, 'images/2.jpg'), join(maps, '2.png')), /2\.png: is in colour/],
])('stops with one line when a map %s', async (_, change, message) => {
  const { status, stderr } = await saliency([
    'eval',
    spots.dataset,
    '--metrics',
    'cc',
    '--maps',
    await copyOfMaps(change),
  ]);
  expect(status).toBe(2);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

test.each([
  [['nowhere'], /fixations\.csv: no such file/],
  [['.', '--metrics', 'cc,f1'], /Allowed choices are sauc, auc/],
  [['.', '--sigma', '35'], /a share of the long side/],
  [['.', '--report', 'fixations.csv'], /must end in \.html/],
])('refuses %j', async (args, message) => {
  expect(await saliency(['eval', ...args], { cwd: spots.dataset })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
