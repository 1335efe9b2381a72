import { median } from 'd3-array';
import { largestShareGap } from '../../common/attention/agreement';
import type { Analysis, Hooks } from '../../common/attention/analysis';
import { messageOf, SaliencyError } from '../../common/base/errors';
import { points } from '../../common/base/numbers';
import { AUTO, CATALOG, type ModelName } from '../../common/models/catalog';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { Engine } from '../engine/engine';
import { requireHardwareSpeed } from '../inference/runtimes/gpu';
import { mayHaveGpu, type GpuVerdict } from '../inference/runtimes/gpu-verdict';
import { onnxOnGpu } from '../inference/runtimes/onnx';
import { testImage } from './test-image';

/** One model on the GPU and on the CPU, as each runs it by default: float32 there, and int8 here. */
export interface DeviceComparison {
  model: ModelName;
  gpuMs: number;
  cpuMs: number;
  /** The greatest difference between the two devices in the share of a box, from 0 to 1. */
  shareGap: number;
}

/** Twice what int8 and float32 may differ by on one device. */
export const LARGEST_SHARE_GAP = 0.01;
/** The GPU must be clearly faster, since it costs memory and starts slowly. */
const LARGEST_TIME_RATIO = 0.8;
const TIMED_RUNS = 5;

/** `cas` has no network that would run on a GPU. */
export const GPU_MODELS = (Object.keys(CATALOG) as ModelName[]).filter((model) => model !== 'cas');

/** Runs each model on both devices. It throws if there is no hardware GPU. */
export async function* compareDevices(
  models: ModelName[],
  weights?: string,
  hooks?: Hooks,
): AsyncGenerator<DeviceComparison> {
  await requireHardware();
  const [gpu, cpu] = (['gpu', 'cpu'] as const).map((device) => new Engine({ ...DEFAULT_SETTINGS, device, weights }));
  try {
    for (const model of models) {
      const [there, here] = [await timeModel(gpu, model, hooks), await timeModel(cpu, model, hooks)];
      if (there.analysis.device !== 'gpu') throw new SaliencyError('setup', `The GPU failed to run ${model}`);
      yield { model, gpuMs: there.ms, cpuMs: here.ms, shareGap: largestShareGap(there.analysis, here.analysis) };
    }
  } finally {
    await Promise.all([gpu.dispose(), cpu.dispose()]);
  }
}

export function verdictOf({ gpuMs, cpuMs, shareGap }: DeviceComparison): GpuVerdict {
  if (shareGap > LARGEST_SHARE_GAP)
    return { useGpu: false, reason: `its shares differ from the CPU's by ${points(shareGap)} points` };
  const reason = `it took ${Math.round(gpuMs)} ms, and the CPU ${Math.round(cpuMs)} ms`;
  return { useGpu: gpuMs <= LARGEST_TIME_RATIO * cpuMs, reason };
}

/** Decides on the default model whether the GPU is worth using. */
export async function tryGpu(weights?: string): Promise<GpuVerdict> {
  try {
    return verdictOf((await compareDevices([AUTO.screenshot], weights).next()).value as DeviceComparison);
  } catch (error) {
    return { useGpu: false, reason: messageOf(error) };
  }
}

async function requireHardware(): Promise<void> {
  try {
    if (!mayHaveGpu()) throw new Error('this machine has none');
    await requireHardwareSpeed(await onnxOnGpu());
  } catch (cause) {
    throw new SaliencyError('setup', `No GPU can be used: ${messageOf(cause).split('\n')[0]}`, { cause });
  }
}

/** The first run loads the network. Each run gets another image, since results are cached. */
async function timeModel(engine: Engine, model: ModelName, hooks?: Hooks) {
  const analyses: Analysis[] = [];
  for (let run = 0; run <= TIMED_RUNS; run++) analyses.push(await engine.analyze(testImage(run), { model }, hooks));
  return { analysis: analyses[0], ms: median(analyses.slice(1), ({ ms }) => ms)! };
}
