import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Hooks } from '../../../common/attention/analysis';
import { causeOf, writeAtomically } from '../../base/files';
import { fingerprint } from '../../base/fingerprint';
import { cachePath } from '../../base/paths';
import { quantizeBackbone } from '../networks/quantize';
import { byLayer, floatBackbone, type Backbone } from '../networks/vgg';
import { builtInHeadPath, readHead } from '../weights/head-file';
import { holdsWeights, loadVggWeights } from '../weights/vgg-weights';
import { pack, unpack } from './packed';

/** Raise this when `quantizeBackbone` changes its output. */
const DERIVATION = 3;

export async function loadFloatBackbone(folder: string | undefined, hooks: Hooks) {
  return floatBackbone(await loadVggWeights(folder, hooks));
}

/** The int8 backbone is derived from the pinned weights once, and kept in the cache behind a checksum. */
export async function loadInt8Backbone(
  folder: string | undefined,
  hooks: Hooks,
  log: (line: string) => void,
): Promise<Backbone> {
  const calibration = await readHead(builtInHeadPath('calibration'));
  const path = cachePath('int8', fingerprint(JSON.stringify([DERIVATION, calibration.id])));
  const stored = await readFile(path).then(unpack, () => undefined);
  // A folder that the user named must hold the weights, even though the copy would serve.
  if (stored && (!folder || (await holdsWeights(folder)))) return stored as Backbone;

  const float = await loadFloatBackbone(folder, hooks);
  hooks.onProgress?.({ message: 'Preparing VGG-16 (once)' });
  const backbone = quantizeBackbone(
    float,
    byLayer((name) => calibration.tensors[name].data),
  );
  await replaceStored(path, pack(backbone)).catch((error: unknown) =>
    log(`${path} could not be stored (${causeOf(error)}), so the next start derives it again.`),
  );
  return backbone;
}

/** Each copy takes 15 MB, so those of other versions go. Hidden files are other processes' writes. */
async function replaceStored(path: string, bytes: Uint8Array): Promise<void> {
  await writeAtomically(path, bytes);
  const others = (await readdir(dirname(path))).filter((name) => name !== basename(path) && !name.startsWith('.'));
  await Promise.allSettled(others.map((name) => rm(join(dirname(path), name))));
}
