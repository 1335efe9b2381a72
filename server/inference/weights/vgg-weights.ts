import { subtle } from 'node:crypto';
import { open, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Hooks } from '../../../common/attention/analysis';
import { blame, messageOf, SaliencyError } from '../../../common/base/errors';
import { file, prefix, repo, revision } from '../../../models/backbone.json';
import { causeOf, writeAtomically } from '../../base/files';
import { cachePath } from '../../base/paths';
import type { Tensor } from '../networks/ops';

/** A head fits only the backbone that it was trained on. */
export const BACKBONE_ID = `${repo}@${revision}#${prefix.sha256}`;

/** VGG-16's convolutions in OIHW, keyed `features.N.weight` and `features.N.bias`. */
export async function loadVggWeights(folder: string | undefined, hooks: Hooks): Promise<Record<string, Tensor>> {
  const path = weightsPath(folder);
  const bytes = folder
    ? await readChosen(path).catch(blame('weights'))
    : await readPinned(path).catch(() => fetchInto(path, hooks));
  const { readSafetensors } = await import('./safetensors');
  return readSafetensors(bytes, path, (key) => key.startsWith('features.')).tensors;
}

export function weightsPath(folder: string | undefined): string {
  return folder ? join(folder, file) : cachePath('vgg16', file);
}

/** Judges by the file's size alone, which is quick. */
export async function holdsWeights(folder: string | undefined): Promise<boolean> {
  const stats = await stat(weightsPath(folder)).catch(() => undefined);
  return stats !== undefined && stats.size >= prefix.bytes;
}

/** The pinned part of a file, which may be the hub's whole file or only that part. */
export async function readPinned(path: string): Promise<Uint8Array> {
  const handle = await open(path);
  try {
    const { buffer } = await handle.read(new Uint8Array(prefix.bytes), 0, prefix.bytes, 0);
    return await verified(buffer);
  } finally {
    await handle.close();
  }
}

async function verified(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const hash = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
  if (hash !== prefix.sha256) throw new Error('the content does not match the pinned SHA-256');
  return bytes;
}

function readChosen(path: string): Promise<Uint8Array> {
  return readPinned(path).catch((error: unknown) => {
    throw failure(`${path}: ${causeOf(error)}. The weights folder must hold ${file} from ${repo}.`, error);
  });
}

async function fetchInto(path: string, hooks: Hooks): Promise<Uint8Array> {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const url = URL.parse(`${endpoint}/${repo}/resolve/${revision}/${file}`);
  if (!url?.protocol.startsWith('http')) throw failure('HF_ENDPOINT must be a URL, such as https://huggingface.co.');
  const { downloadPrefix } = await import('./download');
  const label = `Downloading VGG-16 (${Math.round(prefix.bytes / 1e6)} MB, once)`;
  const bytes = await downloadPrefix(url, prefix.bytes, label, hooks)
    .then(verified)
    .catch((error: unknown) => {
      hooks.signal?.throwIfAborted();
      throw failure(
        `The VGG-16 weights could not be downloaded from ${url.origin}: ${messageOf(error)}. ` +
          `Check the connection and try again, or put ${file} from ${repo} in a folder and name it ` +
          'with --weights or the saliency.weights setting.',
        error,
      );
    });
  await writeAtomically(path, bytes).catch((error: unknown) =>
    // Windows refuses to replace a file that another window has just stored and is reading.
    readPinned(path).catch(() => {
      throw failure(`The VGG-16 weights could not be stored in ${path}: ${causeOf(error)}.`, error);
    }),
  );
  return bytes;
}

function failure(message: string, cause?: unknown): SaliencyError {
  return new SaliencyError('weights', `${message} The cas model works without the weights.`, { cause });
}
