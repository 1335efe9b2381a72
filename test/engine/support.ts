import { afterAll } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { packagePath } from '../../server/base/paths';
import { Engine } from '../../server/engine/engine';
import { priorBlend, shapeWeights } from '../../server/engine/models/ui';
import { openPicture } from '../../server/images/picture';
import { mlnetReadOut } from '../../server/inference/networks/mlnet';
import { readOutNetwork, shapesOf } from '../../server/inference/networks/read-out';
import { sasNetwork } from '../../server/inference/networks/sas';
import { sasnReadOut } from '../../server/inference/networks/sasn';
import { uiReadOut } from '../../server/inference/networks/ui';
import { toInput } from '../../server/inference/networks/vgg';
import { loadFloatBackbone } from '../../server/inference/runtimes/backbone';
import { onnxOnCpu } from '../../server/inference/runtimes/onnx';
import { Heads } from '../../server/inference/weights/heads';
import { seeded } from '../../server/research/training/random';

export const SAMPLE = packagePath('samples/landing.png');

/** An engine on the CPU that is disposed after the file's tests. */
export function engineFor(settings = {}, log?) {
  const engine = new Engine({ ...DEFAULT_SETTINGS, device: 'cpu', ...settings }, log);
  afterAll(() => engine.dispose());
  return engine;
}

export function gridOf(rows: number[][]) {
  return { width: rows[0].length, height: rows.length, values: Float32Array.from(rows.flat()) };
}

export const DEEP_NETWORKS = ['sas', 'mlnet', 'sca', 'ui'];

/** How far a runtime's outputs are from ONNX Runtime's on the CPU, relative to the largest, on real weights at 64×64. */
export async function disagreement(runtime, name) {
  const backbone = await loadFloatBackbone(undefined, {});
  const size = { width: 64, height: 64 };
  const inputs = [toInput(await (await openPicture(SAMPLE)).decode(size))];
  if (name === 'ui') {
    const cues = Float32Array.from({ length: 8 * 8 * 4 }, seeded(1).next);
    inputs.push({ shape: [1, 8, 8, 4], data: cues }, priorBlend(shapeWeights(size)));
  }
  const readOut = [mlnetReadOut, sasnReadOut, uiReadOut].find(({ kind }) => kind === name);
  const network = readOut
    ? readOutNetwork(readOut, backbone, (await new Heads().of({ kind: name, shapes: shapesOf(readOut) })).tensors)
    : sasNetwork(backbone, [1, 3, 5]);

  async function outputsOn(chosen) {
    const session = await chosen.load(network);
    return session.run(inputs).finally(() => session.dispose());
  }
  const expected = await outputsOn(await onnxOnCpu(console.log));
  const actual = await outputsOn(runtime);
  const errors = expected.map(({ shape, data }, i) => {
    if (String(shape) !== String(actual[i].shape)) return Infinity;
    return Math.max(...data.map((value, at) => Math.abs(value - actual[i].data[at]))) / Math.max(...data);
  });
  return Math.max(...errors);
}
