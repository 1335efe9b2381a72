import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Hooks } from '../../../common/attention/analysis';
import { causeOf, writeAtomically } from '../../base/files';
import { fingerprint } from '../../base/fingerprint';
import { cachePath } from '../../base/paths';
import { quantizeBackbone } from '../networks/quantize';
import { byLayer, floatBackbone, type Backbone } from '../networks/vgg';
import { builtInHeadPath, readHead } from '../weights/head-file';
import { loadVggWeights } from '../weights/vgg-weights';

/** Raise this when `quantizeBackbone` changes its output. */
const DERIVATION = 3;
const CHECKSUM_BYTES = 4;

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
  const key = fingerprint(JSON.stringify([DERIVATION, calibration.id, folder, process.versions.v8]));
  const path = cachePath('int8', key);
  const checksum = (bytes: Uint8Array) => Buffer.from(Uint32Array.of(crc32(bytes)).buffer);

  const stored = await readFile(path).catch(() => undefined);
  if (stored && checksum(stored.subarray(CHECKSUM_BYTES)).equals(stored.subarray(0, CHECKSUM_BYTES))) {
    return deserialize(stored.subarray(CHECKSUM_BYTES)) as Backbone;
  }

  const float = await loadFloatBackbone(folder, hooks);
  hooks.onProgress?.({ message: 'Preparing VGG-16 (once)' });
  const backbone = quantizeBackbone(
    float,
    byLayer((name) => calibration.tensors[name].data),
  );
  const bytes = serialize(backbone);
  await writeAtomically(path, Buffer.concat([checksum(bytes), bytes])).catch((error: unknown) =>
    log(`${path} could not be stored (${causeOf(error)}), so the next start derives it again.`),
  );
  return backbone;
}
