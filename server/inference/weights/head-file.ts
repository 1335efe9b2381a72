import { readFile } from 'node:fs/promises';
import { SaliencyError } from '../../../common/base/errors';
import { causeOf } from '../../base/files';
import { fingerprint } from '../../base/fingerprint';
import { packagePath } from '../../base/paths';
import type { Tensor } from '../networks/ops';
import type { Shapes } from '../networks/read-out';
import { readSafetensors, writeSafetensors } from './safetensors';
import { BACKBONE_ID } from './vgg-weights';

/** What `saliency train` writes: safetensors at half precision. docs/training.md describes the metadata. */

const FORMAT = 1;

export interface Head {
  kind: string;
  tensors: Record<string, Tensor>;
  /** The fingerprints of the images that it was trained on. */
  images: string[];
}

/** The tensors that a head of one kind must hold. */
export interface HeadSpec {
  kind: string;
  shapes: Shapes;
}

export interface HeadFile extends Head {
  path: string;
  /** Differs for files that differ. */
  id: string;
}

export function builtInHeadPath(kind: string): string {
  return packagePath('models', `${kind}.safetensors`);
}

export function encodeHead({ kind, tensors, images }: Head): Uint8Array {
  return writeSafetensors(tensors, { format: String(FORMAT), kind, backbone: BACKBONE_ID, images: images.join(' ') });
}

export async function readHead(path: string): Promise<HeadFile> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw refusal(path, causeOf(error));
  });
  const { tensors, metadata } = readSafetensors(bytes, path);
  const { format, kind, backbone, images } = metadata;
  if (!format || !kind) throw refusal(path, 'not a head written by "saliency train"');
  if (format !== String(FORMAT)) throw refusal(path, `has format ${format}, which needs a newer Saliency Lens`);
  if (backbone !== BACKBONE_ID)
    throw refusal(path, `was trained on another backbone (${backbone}), not ${BACKBONE_ID}`);
  return { path, id: fingerprint(bytes), kind, tensors, images: images ? images.split(' ') : [] };
}

export function checkHead({ path, tensors }: HeadFile, shapes: Shapes): void {
  for (const [name, shape] of Object.entries(shapes)) {
    if (String(tensors[name]?.shape) !== String(shape))
      throw refusal(path, `lacks a ${shape.join('×')} tensor "${name}"`);
    if (!tensors[name].data.every(Number.isFinite)) throw refusal(path, `"${name}" holds values that are not finite`);
  }
}

function refusal(path: string, cause: string): SaliencyError {
  return new SaliencyError('input', `${path}: ${cause}`);
}
