import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundle, BUNDLES } from '../../scripts/build/bundles';
import { packagePath } from '../../server/base/paths';
import { linesOf } from '../support/run';
import { scratch } from '../support/scratch';

// The processor that Valgrind emulates has AVX2, and no VNNI.
it.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'int8 sums are exact without VNNI, where larger weights would saturate',
  async () => {
    const outdir = scratch();
    symlinkSync(packagePath('dist/onnx'), join(outdir, 'onnx'));
    await bundle({ ...BUNDLES.cli, entryPoints: ['test/engine/whitest-sums.ts'], outdir });
    const printed = execFileSync(
      'valgrind',
      [
        '--quiet',
        '--tool=none',
        '--smc-check=all',
        process.execPath,
        '--single-threaded',
        join(outdir, 'whitest-sums.js'),
      ],
      {
        env: { ...process.env, NODE_PATH: packagePath('node_modules') },
        encoding: 'utf8',
      },
    );
    expect(linesOf(printed)).toEqual(['100', '100', '0']);
  },
);
