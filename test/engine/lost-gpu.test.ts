import { expect, it, vi } from 'vitest';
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

const log: string[] = [];
const engine = engineFor({ device: 'gpu' }, (line) => log.push(line));

it('finishes a request on the CPU when the GPU is lost, and logs why', async () => {
  expect((await engine.analyze(SAMPLE, { model: 'sas' })).device).toBe('gpu');
  gpu.lost = true;
  const { device, hotspots } = await engine.analyze(SAMPLE, { model: 'ui' });
  expect([device, hotspots.length > 0]).toEqual(['cpu', true]);
  expect(log).toContain('The GPU failed, so the CPU takes over: device lost');
});
