import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { messageOf } from '../../common/base/errors';
import { version } from '../../package.json';
import { causeOf } from '../base/files';
import { cachePath } from '../base/paths';
import { isTensorflowInstalled, tensorflowPath } from '../inference/runtimes/tensorflow-install';
import { Services } from './services';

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
    const analyse = (x: number) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360"><circle cx="${x}" cy="180" r="24"/></svg>`;
      return engine.analyze({ name: 'a test image', bytes: Buffer.from(svg) }, { model: hasWeights ? 'scafi' : 'cas' });
    };
    await analyse(200);
    const { model, ms } = await analyse(400);
    return ok(`${engine.backend}: ${model} took ${Math.round(ms)} ms`);
  });
}

async function checkBrowser(): Promise<Finding> {
  const { findBrowser } = await import('../capture/browser');
  return findBrowser().then(ok, (error: unknown) => note(messageOf(error)));
}
