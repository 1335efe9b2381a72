import { cp, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { weightsPath } from '../../server/inference/weights/vgg-weights';
import { runNode, saliency } from '../support/run';
import { scratch } from '../support/scratch';

test.each(['auto', 'scafi'])(
  'with no native ONNX Runtime, as on an Intel Mac, %s runs on WebAssembly and agrees',
  async (model) => {
    const install = scratch();
    for (const part of ['dist/cli.js', 'dist/onnx/js', 'models'])
      await cp(packagePath(part), join(install, part), { recursive: true });
    await symlink(packagePath('node_modules'), join(install, 'node_modules'), 'junction');

    const args = [
      'map',
      packagePath('samples/landing.png'),
      '--model',
      model,
      '--device',
      'cpu',
      '--write',
      'none',
      '--json',
      '--verbose',
    ];
    const native = await saliency(args);
    const env = { SALIENCY_CACHE: scratch(), SALIENCY_WEIGHTS: dirname(weightsPath(undefined)) };
    const wasm = await runNode([join(install, 'dist/cli.js'), ...args], { env });

    expect(wasm.status, wasm.stderr).toBe(0);
    expect(wasm.stderr).toContain('its WebAssembly build runs');
    const [expected, actual] = [native, wasm].map(({ stdout }) => JSON.parse(stdout).hotspots[0]);
    expect(Math.hypot(actual.x - expected.x, actual.y - expected.y)).toBeLessThan(12);
    expect(Math.abs(actual.share - expected.share)).toBeLessThan(0.005);
  },
);
