import { createRequire } from 'node:module';
import util from 'node:util';
import type * as Tf from '@tensorflow/tfjs-core';
import { messageOf, SaliencyError } from '../../../common/base/errors';
import type { Tensor } from '../networks/ops';
import type { Runtime } from './runtime';
import { isTensorflowInstalled, TENSORFLOW_PACKAGE, tensorflowPath } from './tensorflow-install';
import { tensorflowOps, type TensorFlow } from './tensorflow-ops';

/** Loads tfjs-node-gpu. It takes a CUDA device if it finds one, unless it is first loaded with `cpuOnly`. */
export function loadTensorflow(cpuOnly: boolean): TensorFlow {
  if (!isTensorflowInstalled()) {
    throw new SaliencyError('setup', 'TensorFlow is not set up. Run "saliency setup tensorflow" once.', {
      option: 'runtime',
    });
  }
  // The package calls these two, which Node 23 removed or deprecated.
  Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
  if (cpuOnly) process.env.CUDA_VISIBLE_DEVICES = '-1';
  try {
    return createRequire(tensorflowPath('package.json'))(TENSORFLOW_PACKAGE) as TensorFlow;
  } catch (cause) {
    throw new SaliencyError('setup', `TensorFlow did not load: ${messageOf(cause).split('\n')[0]}`, {
      cause,
      option: 'runtime',
    });
  }
}

export function tensorflowRuntime(cpuOnly: boolean): Runtime {
  const tf = loadTensorflow(cpuOnly);
  const { isUsingGpuDevice } = tf.backend() as Tf.KernelBackend & { isUsingGpuDevice: boolean };
  return {
    name: isUsingGpuDevice ? 'TensorFlow.js (CUDA) on the GPU' : 'TensorFlow.js on the CPU',
    device: isUsingGpuDevice ? 'gpu' : 'cpu',
    int8: false,
    load(network) {
      const kept = new Map<Tensor, Tf.Tensor>();
      const ops = tensorflowOps(tf, kept);
      return Promise.resolve({
        async run(inputs) {
          const upload = ({ data, shape }: Tensor) => tf.tensor(data, shape);
          const outputs = tf.tidy(() => network.define(ops, inputs.map(upload)));
          const results = await Promise.all(
            outputs.map(async (x) => ({ shape: x.shape, data: await x.data<'float32'>() })),
          );
          tf.dispose(outputs);
          return results;
        },
        dispose: () => Promise.resolve(tf.dispose([...kept.values()])),
      });
    },
  };
}
