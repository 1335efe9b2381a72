import { expect, it } from 'vitest';
import { requireHardwareSpeed } from '../../server/inference/runtimes/gpu';
import { onnxOnGpu } from '../../server/inference/runtimes/onnx';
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

it.each([
  ['auto, with only a software adapter', 'auto', {}],
  ['gpu, with no driver', 'gpu', { VK_DRIVER_FILES: '/no/such/driver.json' }],
])('finishes on the CPU and logs why for %s', async (_, device, env) => {
  const args = ['map', SAMPLE, '--device', device, '--json', '--verbose', '--out', scratch()];
  const { stdout, stderr } = await saliency(args, { env });
  expect(JSON.parse(stdout).device).toBe('cpu');
  expect(stderr).toMatch(/(No GPU is used|The GPU failed).*: \w+/);
});
