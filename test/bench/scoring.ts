import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../server/base/paths';
import { writeSpotDataset } from '../support/spot-dataset';

/** Makes a process print its peak memory, in kilobytes, as it exits. */
const REPORT_MEMORY = `process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;

/** Times the built `saliency eval --maps`, with the sweep and both reference rows, on a dataset of MIT1003's shape. */
export async function benchScoring(): Promise<{ name: string; value: number; unit: string }[]> {
  const folder = await mkdtemp(join(tmpdir(), 'saliency-bench-'));
  try {
    const preload = join(folder, 'memory.cjs');
    await writeFile(preload, REPORT_MEMORY);
    const score = async (images: number) => {
      const { dataset, maps } = await writeSpotDataset(join(folder, `${images}`), {
        images,
        width: 640,
        height: 480,
        viewers: 15,
      });
      const command = [
        packagePath('dist/cli.js'),
        'eval',
        dataset,
        '--maps',
        maps,
        '--metrics',
        'sauc,auc,nss,cc,sim,kl',
      ];
      const started = performance.now();
      const { status, stderr } = spawnSync(process.execPath, ['--require', preload, ...command], { encoding: 'utf8' });
      if (status !== 0) throw new Error(stderr);
      return { seconds: (performance.now() - started) / 1000, megabytes: (Number(stderr) * 1024) / 1e6 };
    };
    const few = await score(50);
    const many = await score(500);
    return [
      { name: 'Scoring 500 finished maps, without EMD', value: many.seconds, unit: 's' },
      { name: 'Scoring 500 finished maps: peak memory', value: many.megabytes, unit: 'MB' },
      { name: 'Scoring 500 finished maps against 50', value: many.seconds / few.seconds, unit: '×' },
    ];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

if (require.main === module) void benchScoring().then(console.table);
