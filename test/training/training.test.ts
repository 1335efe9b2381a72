import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { tensorflowPath } from '../../server/inference/runtimes/tensorflow-install';
import { readHead } from '../../server/inference/weights/head-file';
import { readSafetensors } from '../../server/inference/weights/safetensors';
import { weightsPath } from '../../server/inference/weights/vgg-weights';
import { moved } from '../../server/research/training/moves';
import { seeded } from '../../server/research/training/random';
import { siteOf, split } from '../../server/research/training/splits';
import { SAMPLE } from '../engine/support';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { writeSpotDataset } from '../support/spot-dataset';

/** A folder to work in, with a made-up dataset in `spots` and a cache of its own. */
async function workplace(images: number) {
  const cwd = scratch();
  await writeSpotDataset(cwd, { images });
  const env = {
    SALIENCY_CACHE: join(cwd, 'cache'),
    SALIENCY_TENSORFLOW: tensorflowPath(),
    SALIENCY_WEIGHTS: dirname(weightsPath(undefined)),
  };
  return { cwd, env, run: (line: string) => saliency(line.split(' '), { cwd, env }) };
}

it.each([
  ['mlnet', 4],
  ['sca', 8],
  ['ui', 10],
])('trains a %s head that finds the spot in images it has not seen', async (model, epochs) => {
  const { cwd, run } = await workplace(12);
  const training = await run(`train ${model} spots --holdout 0.25 --epochs ${epochs}`);
  expect(training).toMatchObject({ status: 0, stdout: expect.stringContaining('spots: 3 images') });
  expect(training.stderr).toMatch(/held-out CC \d/);
  expect(training.stdout.includes(`Seen by, for ${model}: the mean error is`)).toBe(model !== 'sca');
  expect((await readHead(join(cwd, `${model}.safetensors`))).images).toHaveLength(9);

  // Only `ui` has terms, and earlier versions must refuse its head instead of running it without them.
  const { metadata } = readSafetensors(readFileSync(join(cwd, `${model}.safetensors`)), model);
  expect(metadata.format).toBe(model === 'ui' ? '2' : '1');

  const scoredAs = model === 'sca' ? 'sasn' : model;
  const scoring = await run(`eval spots --model ${scoredAs} --head ${model}.safetensors --metrics cc --json`);
  const { scored, trainedOn, rows } = JSON.parse(scoring.stdout);
  expect([scored, trainedOn]).toEqual([3, 9]);
  expect(rows[0].scores.cc.mean).toBeGreaterThan(0.6);
});

it('resumes after being killed, and ends with the head of an unbroken run', async () => {
  const { cwd, env, run } = await workplace(6);
  const command = 'train sca spots --epochs 12 --out';
  await run(`${command} unbroken.safetensors`);

  const args = [packagePath('dist/cli.js'), ...`${command} resumed.safetensors`.split(' ')];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  child.stderr.on('data', (text) => String(text).includes('Epoch 2/') && child.kill('SIGKILL'));
  await once(child, 'close');

  expect((await run(`${command} resumed.safetensors`)).stderr).toContain('resumed from a checkpoint');
  const [unbroken, resumed] = ['unbroken', 'resumed'].map((name) => readFileSync(join(cwd, `${name}.safetensors`)));
  expect(resumed.equals(unbroken)).toBe(true);
});

it('cross-validates every image once, and then trains on all', async () => {
  const { cwd, run } = await workplace(6);
  expect((await run('train sca spots --folds 2 --epochs 1')).stdout).toContain('spots: 6 images');
  expect((await readHead(join(cwd, 'sca.safetensors'))).images).toHaveLength(6);
});

it('trains the selector on folders of images alone', async () => {
  const { cwd, run } = await workplace(6);
  mkdirSync(join(cwd, 'screens/images'), { recursive: true });
  for (const name of ['a', 'b']) copyFileSync(SAMPLE, join(cwd, `screens/images/${name}.png`));
  expect((await run('train auto screens --photos spots --folds 2')).stdout).toContain('spots: 6 of 6 right');
  expect(JSON.parse((await run('map spots/images/0.jpg --head auto.safetensors --json')).stdout).model).toBe('scafi');
});

it('replaces no file unasked', async () => {
  const cwd = scratch({ 'ui.safetensors': 'mine' });
  expect(await saliency(['train', 'ui', 'spots'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists'),
  });
  expect(readFileSync(join(cwd, 'ui.safetensors'), 'utf8')).toBe('mine');
});

it('moves an image by whole and half pixels, and fills the strip that this uncovers', () => {
  const row = (greys) => ({ width: greys.length, height: 1, data: Uint8Array.from(greys.flatMap((g) => [g, g, g])) });
  const ramp = row([0, 20, 40, 60, 80, 100]);
  expect(moved(ramp, { x: 2, y: 0, white: true })).toEqual(row([255, 255, 0, 20, 40, 60]));
  expect(moved(ramp, { x: -1, y: 0, white: true })).toEqual(row([20, 40, 60, 80, 100, 100]));
  expect(moved(ramp, { x: 0.5, y: 0, white: false }).data[9]).toBe(50);
});

it('keeps the pages of one site in one fold', () => {
  const names = ['news', 'shop', 'bank', 'maps', 'mail', 'wiki'].flatMap((site) => [
    `${site}.jpg`,
    `${site}_2.jpg`,
    `${site.toUpperCase()}(3).jpg`,
  ]);
  const folds = split(
    names.map((name) => ({ name })),
    [1 / 3, 1 / 3, 1 / 3],
    true,
    seeded(1),
  );
  expect(folds.map((fold) => [fold.length, new Set(fold.map(({ name }) => siteOf(name))).size])).toEqual(
    Array(3).fill([6, 2]),
  );
});
