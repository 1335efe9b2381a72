import { expect, it, vi } from 'vitest';
import { compareDevices, verdictOf } from '../../server/api/gpu';
import { engineFor, SAMPLE } from './support';

/** No real device can be lost on request, so the CPU plays a GPU until `gpu.lost` is set. */
const gpu = vi.hoisted(() => ({ lost: false }));
vi.mock('../../server/inference/runtimes/onnx', async (original) => {
  const { onnxOnCpu } = await original();
  async function onnxOnGpu() {
    const cpu = await onnxOnCpu(console.log);
    async function load(network) {
      const session = await cpu.load(network);
      return {
        ...session,
        run: (inputs) => (gpu.lost ? Promise.reject(new Error('device lost')) : session.run(inputs)),
      };
    }
    return { name: 'a GPU', device: 'gpu', int8: false, load };
  }
  return { onnxOnCpu, onnxOnGpu };
});

vi.mock('../../server/inference/runtimes/gpu', () => ({ requireHardwareSpeed: async () => undefined }));
vi.mock('../../server/inference/runtimes/gpu-verdict', () => ({ mayHaveGpu: () => true }));

const log: string[] = [];
const engine = engineFor({ device: 'gpu' }, (line) => log.push(line));

it('times a model on both devices, and finds that they agree', async () => {
  const rows = [];
  for await (const row of compareDevices(['sasn'])) rows.push(row);
  expect(rows).toMatchObject([{ model: 'sasn', shareGap: expect.closeTo(0, 2) }]);
  expect(Math.min(rows[0].gpuMs, rows[0].cpuMs)).toBeGreaterThan(0);
});

it.each([
  ['a fast GPU', 10, 0.002, true],
  ['a weak integrated one', 180, 0.002, false],
  ['one that only draws level', 55, 0.002, false],
  ['a fast one with wrong sums', 10, 0.05, false],
])('judges %s', (_, gpuMs, shareGap, useGpu) => {
  expect(verdictOf({ model: 'ui', gpuMs, cpuMs: 60, shareGap }).useGpu).toBe(useGpu);
});

it('finishes a request on the CPU when the GPU is lost, and logs why', async () => {
  expect((await engine.analyze(SAMPLE, { model: 'sas' })).device).toBe('gpu');
  gpu.lost = true;
  const { device, hotspots } = await engine.analyze(SAMPLE, { model: 'ui' });
  expect([device, hotspots.length > 0]).toEqual(['cpu', true]);
  expect(log).toContain('The GPU failed, so the CPU takes over: device lost');
});
