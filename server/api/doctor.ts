import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { messageOf } from '../../common/base/errors';
import { version } from '../../package.json';
import { causeOf } from '../base/files';
import { cachePath } from '../base/paths';
import { mayHaveGpu, readGpuVerdict } from '../inference/runtimes/gpu-verdict';
import { isTensorflowInstalled, tensorflowPath } from '../inference/runtimes/tensorflow-install';
import type { Services } from './services';
import { testImage } from './test-image';

/** A `note` is something absent that most work does not need. */
export interface Finding {
  status: 'ok' | 'note' | 'fail';
  detail: string;
}

const ok = (detail: string): Finding => ({ status: 'ok', detail });
const note = (detail: string): Finding => ({ status: 'note', detail });

type WithServices = (task: (services: Services) => Promise<Finding>) => Promise<Finding>;

/** Checks each part of this installation in turn, and downloads nothing. `weights` is the folder that the user chose. */
export async function* examine(
  weights: string | undefined,
  withServices: WithServices,
): AsyncGenerator<[string, Finding]> {
  const findings: Record<string, Finding> = {};
  const checks: Record<string, () => Finding | Promise<Finding>> = {
    version: () => ok(`Saliency Lens ${version} on Node ${process.versions.node}, ${process.platform}-${process.arch}`),
    processor: () => ok(`${cpus()[0]?.model.trim() ?? 'unknown'}, ${availableParallelism()} threads`),
    cache: () => ok(cachePath()),
    images: checkImages,
    weights: () => checkWeights(weights),
    runtime: () => checkRuntime(withServices, findings.weights.status === 'ok'),
    gpu: checkGpu,
    browser: checkBrowser,
    training: () =>
      isTensorflowInstalled()
        ? ok(`TensorFlow.js in ${tensorflowPath()}`)
        : note('TensorFlow.js is not set up. For training or CUDA, run "saliency setup tensorflow"'),
  };
  for (const [name, check] of Object.entries(checks)) {
    try {
      findings[name] = await check();
    } catch (error) {
      findings[name] = { status: 'fail', detail: messageOf(error).split('\n')[0] };
    }
    yield [name, findings[name]];
  }
}

async function checkImages(): Promise<Finding> {
  const { sharp } = await import('../images/sharp');
  return ok(`sharp ${sharp.versions.sharp}, libvips ${sharp.versions.vips}`);
}

async function checkWeights(folder?: string): Promise<Finding> {
  const { readPinned, weightsPath } = await import('../inference/weights/vgg-weights');
  const path = weightsPath(folder);
  try {
    await readPinned(path);
    return ok(`${path} matches the pinned hash`);
  } catch (cause) {
    if (folder) throw new Error(`${path}: ${causeOf(cause)}`, { cause });
    const state = existsSync(path) ? `${path}: ${causeOf(cause)}` : 'VGG-16 is not in the cache';
    return note(`${state}. The next analysis that needs it downloads it; the cas model does not`);
  }
}

/** Analyses a drawn image twice, and times the second. */
function checkRuntime(withServices: WithServices, hasWeights: boolean): Promise<Finding> {
  return withServices(async ({ engine }) => {
    const analyse = (variant: number) => engine.analyze(testImage(variant), { model: hasWeights ? 'scafi' : 'cas' });
    await analyse(0);
    const { model, ms, notes } = await analyse(1);
    if (notes.length) return note(notes.join(' '));
    return ok(`${engine.backend}: ${model} took ${Math.round(ms)} ms`);
  });
}

function checkGpu(): Finding {
  const verdict = readGpuVerdict();
  if (verdict)
    return verdict.useGpu ? ok(`The daemon uses it: ${verdict.reason}`) : note(`Not used: ${verdict.reason}`);
  return note(mayHaveGpu() ? 'Not tried yet. "saliency gpu" does so' : 'This machine has none');
}

async function checkBrowser(): Promise<Finding> {
  const { examineBrowser } = await import('../capture/browser');
  try {
    const { path, version, hasSandbox } = await examineBrowser();
    const browser = `${path}, version ${version}`;
    return hasSandbox ? ok(browser) : note(`${browser}. It has no sandbox here, so capture only pages that you trust`);
  } catch (error) {
    return note(messageOf(error));
  }
}
