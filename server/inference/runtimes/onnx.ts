import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import type * as Ort from 'onnxruntime-node';
import { messageOf } from '../../../common/base/errors';
import { toOnnx } from './onnx-ops';
import type { Runtime } from './runtime';

/** ONNX Runtime's native build, or its WebAssembly build on a platform that has none. */
export async function onnxOnCpu(log: (line: string) => void): Promise<Runtime> {
  try {
    return onnxRuntime(await importNative(), 'cpu', 'ONNX Runtime on the CPU');
  } catch (error) {
    log(`ONNX Runtime's native build did not load, so its WebAssembly build runs: ${messageOf(error).split('\n')[0]}`);
    const runtime = onnxRuntime(await import('onnxruntime-web'), 'wasm', 'ONNX Runtime (WebAssembly) on the CPU');
    return { ...runtime, advice: adviceOn(error) };
  }
}

/** What the user can do about a native build that is there, but that the system could not load. */
function adviceOn(error: unknown): string | undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ERR_DLOPEN_FAILED') return undefined;
  const slow = 'The slower WebAssembly runtime ran, since the native one';
  if (process.platform === 'darwin') return `${slow} needs macOS 14 or later.`;
  if (process.platform !== 'win32') return undefined;
  return `${slow} needs the Microsoft Visual C++ Redistributable. Install it from https://aka.ms/vs/17/release/vc_redist.${process.arch}.exe`;
}

export async function onnxOnGpu(): Promise<Runtime> {
  return onnxRuntime(await importNative(), 'webgpu', 'ONNX Runtime (WebGPU) on the GPU');
}

async function importNative() {
  // The library reads this as it loads. A worker thread has only a copy of the environment, so there it must be set already.
  if (!isMainThread && process.env.ORT_DISABLE_TELEMETRY !== '1') {
    throw new Error('it would send telemetry from a worker thread. Set ORT_DISABLE_TELEMETRY=1 on the main thread');
  }
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node');
}

function onnxRuntime(
  ort: Pick<typeof Ort, 'InferenceSession' | 'Tensor'>,
  provider: 'cpu' | 'wasm' | 'webgpu',
  name: string,
): Runtime {
  const options: Ort.InferenceSession.SessionOptions = {
    executionProviders: [provider],
    logSeverityLevel: 3,
    // Each session has its own threads. Left spinning after a run, they would starve the next session and the decoder.
    extra: { session: { force_spinning_stop: '1' } },
    // By default it counts the machine's cores, not those that a container may use.
    intraOpNumThreads: Math.min(availableParallelism(), 8),
    // A memory plan is kept for every input shape, so it would grow with each new image size.
    enableMemPattern: false,
  };
  return {
    name,
    device: provider === 'webgpu' ? 'gpu' : 'cpu',
    int8: provider !== 'webgpu',
    async load(network) {
      const session = await ort.InferenceSession.create(toOnnx(network), options);
      return {
        async run(inputs) {
          const feeds = inputs.map(
            ({ data, shape }, i) => [session.inputNames[i], new ort.Tensor(data, shape)] as const,
          );
          const results = await session.run(Object.fromEntries(feeds));
          return session.outputNames.map((output) => ({
            shape: [...results[output].dims],
            data: results[output].data as Float32Array,
          }));
        },
        dispose: () => session.release(),
      };
    },
  };
}
