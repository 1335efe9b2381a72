import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../server/base/paths';
import { largestShareGap } from '../../common/attention/agreement';
import { linesOf } from '../support/run';
import { SIZES, writeImages } from './inputs';
import { median, succeed, type Row } from './measure';

const ROUNDS = 3;
const medianMs = (stdout: string) => median(linesOf(stdout).map((line) => JSON.parse(line).ms));

/**
 * Every model, warm, on 1080p PNGs. `baseline` is a command that takes a folder to write to and images, and prints a
 * line of JSON with `ms` for each. It takes turns with our models, so that both meet the same machine.
 */
export async function benchModels(folder: string, { baseline }): Promise<Row[]> {
  const images = await writeImages(join(folder, 'screens'), [SIZES['1080p']], 41);
  const variants = [
    'scafi',
    'auto',
    'mlnet',
    'sca',
    'sas',
    'cas',
    'scafi --precision float32',
    'auto --precision float32',
  ];
  const times: Record<string, number[]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    if (baseline) {
      const paths = [join(folder, 'baseline'), ...images].map((path) => `"${path}"`).join(' ');
      (times.baseline ??= []).push(medianMs(execSync(`${baseline} ${paths}`, { encoding: 'utf8' })));
    }
    for (const variant of variants) {
      const flags = `--json --write none --device cpu --model ${variant}`.split(' ');
      (times[variant] ??= []).push(medianMs(await succeed('map', ...images, ...flags)));
    }
  }
  return Object.entries(times).flatMap(([name, ms]) => [
    { name: `${name}, warm, 1080p`, value: median(ms), unit: 'ms' },
    ...(baseline && name !== 'baseline'
      ? [{ name: `${name}, against the baseline`, value: median(times.baseline) / median(ms), unit: '×' }]
      : []),
  ]);
}

/** How far shares move between precisions, on the images of a folder or else on made-up ones. */
export async function benchPrecision(folder: string, { images }): Promise<Row[]> {
  const { createEngine } = await import(packagePath('dist/index.js'));
  const paths = images
    ? readdirSync(images).map((name) => join(images, name))
    : await writeImages(join(folder, 'precision'), [SIZES['1080p']], 10);
  const [fast, exact] = ['int8', 'float32'].map((precision) => createEngine({ device: 'cpu', precision }));
  const rows: Row[] = [];
  for (const model of ['ui', 'scafi', 'mlnet', 'sca']) {
    const gaps = [];
    for (const path of paths)
      gaps.push(100 * largestShareGap(await fast.analyze(path, { model }), await exact.analyze(path, { model })));
    rows.push({ name: `${model}: int8 against float32, median image`, value: median(gaps), unit: 'points' });
    rows.push({ name: `${model}: int8 against float32, worst image`, value: Math.max(...gaps), unit: 'points' });
  }
  await Promise.all([fast.dispose(), exact.dispose()]);
  return rows;
}
