import { expect, it } from 'vitest';
import { loadTensorflow, tensorflowRuntime } from '../../server/inference/runtimes/tensorflow';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { largestShareGap } from '../../common/attention/agreement';
import { DEEP_NETWORKS, disagreement, engineFor, SAMPLE } from './support';

const tensorflow = engineFor({ runtime: 'tensorflow' });
const onnx = engineFor({ precision: 'float32' });

it.each(DEEP_NETWORKS)('runs %s as ONNX Runtime does, and frees its tensors', async (name) => {
  const count = () => loadTensorflow(true).memory().numTensors;
  const before = count();
  expect(await disagreement(tensorflowRuntime(true), name)).toBeLessThan(1e-3);
  expect(count()).toBe(before);
});

it.each(['scafi', 'ui'])('gives the shares of ONNX Runtime for %s, contrast pathway included', async (model) => {
  const [a, b] = await Promise.all([tensorflow, onnx].map(({ analyze }) => analyze(SAMPLE, { model })));
  expect(tensorflow.backend).toBe('TensorFlow.js on the CPU, float32');
  expect(largestShareGap(a, b)).toBeLessThan(0.002);
});

it('runs from the command line with no variable set by the user', async () => {
  const args = ['map', SAMPLE, '--runtime', 'tensorflow', '--out', scratch(), '--verbose'];
  const { status, stderr } = await saliency(args, { env: { LD_LIBRARY_PATH: undefined } });
  expect([status, stderr]).toEqual([0, expect.stringContaining('TensorFlow.js')]);
});

it('says how to set it up where it is missing', async () => {
  const args = ['map', SAMPLE, '--runtime', 'tensorflow', '--out', scratch()];
  const { status, stderr } = await saliency(args, { env: { SALIENCY_TENSORFLOW: scratch() } });
  expect([status, stderr]).toEqual([2, expect.stringContaining('saliency setup tensorflow')]);
});
