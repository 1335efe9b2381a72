import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CancellationTokenSource } from 'vscode-jsonrpc/node';
import { packagePath } from '../../server/base/paths';
import { connectDaemon } from '../support/daemon-client';
import { SIZES, writeImages } from './inputs';
import { median, medianTime, succeed, timed, type Row } from './measure';

const RUNS = 5;
const ms = (name: string, value: number): Row => ({ name, value, unit: 'ms' });

async function withDaemon<T>(job: (daemon: ReturnType<typeof connectDaemon>) => Promise<T>): Promise<T> {
  // As the extension starts it.
  const daemon = connectDaemon({ transport: 'node-ipc', env: { NODE_OPTIONS: '--max-semi-space-size=2' } });
  await daemon.initialize();
  return job(daemon).finally(daemon.kill);
}

/** The default model on every size, through the library, the daemon and the CLI. */
export async function benchSizes(folder: string): Promise<Row[]> {
  const engine = (await import(packagePath('dist/index.js'))).createEngine();
  const warmUp = await writeImages(
    join(folder, 'warm-up'),
    [SIZES['1080p'], { width: 800, height: 600, format: 'jpeg' }],
    20,
  );
  const rows: Row[] = [];
  await withDaemon(async (daemon) => {
    for (const path of warmUp)
      for (const { analyze } of [engine, daemon]) await analyze(path, { blur: 0.1, background: '#000000' });
    for (const [name, size] of Object.entries(SIZES)) {
      const paths = await writeImages(join(folder, name), [size], RUNS);
      rows.push(
        ms(`${name}: library, warm`, await medianTime(paths, engine.analyze)),
        ms(`${name}: daemon, warm`, await medianTime(paths, daemon.analyze)),
        ms(
          `${name}: daemon, from its start`,
          await medianTime(paths, (path) => withDaemon((cold) => cold.analyze(path))),
        ),
        ms(
          `${name}: saliency map, whole process`,
          await medianTime(paths, (path) => succeed('map', path, '--out', join(folder, 'out'))),
        ),
      );
    }
  });
  await engine.dispose();
  return rows;
}

export async function benchDaemon(folder: string): Promise<Row[]> {
  const pages = await writeImages(join(folder, 'pages'), [SIZES['1440×20000 page']], RUNS);
  const screens = await writeImages(join(folder, 'changes'), [SIZES['1080p']], RUNS);
  return withDaemon(async (daemon) => {
    for (const path of screens) for (const model of ['scafi', 'auto']) await daemon.analyze(path, { model });
    const again = (options) => medianTime(screens, (path) => daemon.analyze(path, options));
    const rows = [
      ms('daemon: the same image again', await again({})),
      ms('daemon: another fusion', await again({ model: 'scafi', fusion: 'average' })),
      ms('daemon: another viewing time', await again({ viewing: 'glance' })),
    ];

    const [first, status, cancel] = [[], [], []];
    for (const path of pages) {
      const source = new CancellationTokenSource();
      let request: Promise<unknown>;
      const untilFirstScreen = (resolve) => {
        const onUpdate = (update) => update.firstScreen && resolve();
        request = daemon.analyze(path, {}, { token: source.token, onUpdate }).catch(() => undefined);
      };
      first.push(await timed(() => new Promise(untilFirstScreen)));
      await new Promise((resolve) => setTimeout(resolve, 600));
      status.push(await timed(daemon.status));
      cancel.push(await timed(() => (source.cancel(), request)));
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
    return [
      ...rows,
      ms('daemon: first screenful of 1440×20000', median(first)),
      ms('daemon: status while busy, worst', Math.max(...status)),
      ms('daemon: cancel while busy, worst', Math.max(...cancel)),
    ];
  });
}

/** A thousand images of mixed sizes, screenshots and photos, as a folder and through one daemon. */
export async function benchFolder(folder: string): Promise<Row[]> {
  const sizes = Array.from({ length: 50 }, (_, i) => ({
    width: 200 + ((i * 397) % 1700),
    height: 200 + ((i * 251) % 1000),
    format: i % 3 ? 'png' : 'jpeg',
  }));
  const paths = await writeImages(join(folder, '1000'), sizes, 1000);
  await writeImages(join(folder, '100'), sizes, 100);
  const rows: Row[] = [];
  for (const count of ['100', '1000']) {
    const time = await timed(() => succeed('map', join(folder, count), '--out', join(folder, `maps-${count}`)));
    rows.push({ name: `saliency map on a folder of ${count}`, value: time / 1000, unit: 's' });
  }
  await withDaemon(async (daemon) => {
    for (const [index, path] of paths.entries()) {
      await daemon.analyze(path);
      if (![10, 200, 600, 1000].includes(index + 1)) continue;
      rows.push({
        name: `daemon and worker after ${index + 1} images`,
        value: (await daemon.status()).memory / 1e6,
        unit: 'MB',
      });
    }
  });
  return rows;
}

export async function benchCommands(folder: string): Promise<Row[]> {
  const [before, after] = await writeImages(join(folder, 'pair'), [SIZES['1080p']], 2);
  const [page, config] = ['landing.html', 'saliency.config.json'].map((name) => join(folder, name));
  copyFileSync(packagePath('samples', 'landing.html'), page);
  writeFileSync(
    config,
    JSON.stringify({ checks: [{ page: 'landing.html', expect: [{ selector: 'h1', minShare: 0.001 }] }] }),
  );
  const rows: Row[] = [];
  for (const args of [
    ['compare', before, after],
    ['page', page],
    ['check', config],
  ]) {
    const time = await medianTime(Array(RUNS).fill(0), () => succeed(...args, '--out', join(folder, 'out')));
    rows.push(ms(`saliency ${args[0]}, whole process`, time));
  }
  return rows;
}
