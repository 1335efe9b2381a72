import { IMAGE_SHAPE, type Network, type Tensor } from '../networks/ops';
import type { Runtime } from './runtime';

const SIDE = 64;
const CHANNELS = 64;
const DEPTH = 8;
/** The probe is 1.1 billion multiply-adds: under 5 ms on a laptop's integrated GPU, and over 100 ms in software. */
const HARDWARE_MS = 25;

/** The binding does not name its adapter, so a software one is told by its speed. */
export async function requireHardwareSpeed(runtime: Runtime): Promise<void> {
  const zeros = (...shape: number[]): Tensor => ({ shape, data: new Float32Array(shape.reduce((a, b) => a * b)) });
  const kernels = Array.from({ length: DEPTH }, (_, i) => zeros(3, 3, i ? CHANNELS : 3, CHANNELS));
  const probe: Network = {
    inputs: [IMAGE_SHAPE],
    define: (ops, [image]) => [
      ops.sum(
        kernels.reduce((x, kernel) => ops.conv(x, ops.constant(kernel)), image),
        [3],
      ),
    ],
  };
  const session = await runtime.load(probe);
  const inputs = [zeros(1, SIDE, SIDE, 3)];
  // The first run compiles the shaders.
  await session.run(inputs);
  const start = performance.now();
  await session.run(inputs);
  const ms = performance.now() - start;
  await session.dispose();
  if (ms > HARDWARE_MS) throw new Error(`the adapter is as slow as software (${Math.round(ms)} ms for the probe)`);
}
