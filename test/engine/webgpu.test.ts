import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { requireHardwareSpeed } from '../../server/inference/runtimes/gpu';
import { onnxOnGpu } from '../../server/inference/runtimes/onnx';
import { weightsPath } from '../../server/inference/weights/vgg-weights';
import { startDaemon } from '../support/daemon';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { DEEP_NETWORKS, disagreement, SAMPLE } from './support';

/** WebGPU runs here on SwiftShader, the software adapter in Debian's Chromium. */
process.env.VK_DRIVER_FILES = '/usr/lib/chromium/vk_swiftshader_icd.json';

it.each(DEEP_NETWORKS)('runs %s as the CPU does', async (name) => {
  expect(await disagreement(await onnxOnGpu(), name)).toBeLessThan(1e-3);
});

it('tells that the adapter is not hardware', async () => {
  await expect(requireHardwareSpeed(await onnxOnGpu())).rejects.toThrow('as slow as software');
});

it('finishes on the CPU and logs why when the GPU that was asked for has no driver', async () => {
  const args = ['map', SAMPLE, '--device', 'gpu', '--json', '--verbose', '--out', scratch()];
  const { stdout, stderr } = await saliency(args, { env: { VK_DRIVER_FILES: '/no/such/driver.json' } });
  expect(JSON.parse(stdout).device).toBe('cpu');
  expect(stderr).toMatch(/(No GPU is used|The GPU failed).*: \w+/);
});

it('does not risk the GPU by default on the command line', async () => {
  const { stdout, stderr } = await saliency(['map', SAMPLE, '--json', '--verbose', '--write', 'none']);
  expect(JSON.parse(stdout).device).toBe('cpu');
  expect(stderr).not.toContain('GPU');
});

it('says that "saliency gpu" has nothing to time on a software adapter', async () => {
  const { status, stderr } = await saliency(['gpu']);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('No GPU can be used: the adapter is as slow as software'),
  ]);
});

it("tries the GPU after the daemon's first map, and remembers the verdict", async () => {
  const env = { SALIENCY_CACHE: scratch() };
  const settings = { weights: dirname(weightsPath(undefined)) };
  const verdict = expect.stringContaining(
    'The GPU is not used: No GPU can be used: the adapter is as slow as software',
  );
  const first = await startDaemon({ env, settings });
  expect((await first.analyze(SAMPLE)).device).toBe('cpu');
  expect(first.log).not.toContainEqual(verdict);
  await expect.poll(() => existsSync(join(env.SALIENCY_CACHE, 'gpu.json')), { timeout: 90_000 }).toBe(true);
  const second = await startDaemon({ env, settings });
  await expect.poll(() => second.log).toContainEqual(verdict);
});
