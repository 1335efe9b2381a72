import { readFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { SaliencyError } from '../../../common/base/errors';
import { causeOf } from '../../base/files';
import { fingerprint } from '../../base/fingerprint';
import { packagePath } from '../../base/paths';
import type { Tensor } from '../networks/ops';
import type { Shapes } from '../networks/read-out';
import { readSafetensors, writeSafetensors } from './safetensors';
import { BACKBONE_ID } from './vgg-weights';

/** What `saliency train` writes: safetensors at half precision. docs/training.md describes the metadata. */

/** Format 2 adds the terms. A head without terms is still written as format 1, which every version reads. */
const FORMATS = ['1', '2'];

const weight = z.number().check(z.gte(0), z.lte(10));
const termsSchema = z.strictObject({ contrast: weight, colour: weight, veil: weight });

/** The fixed weights of what `ui` adds to its head's output before the softmax. */
export type Terms = z.infer<typeof termsSchema>;

export interface Head {
  kind: string;
  tensors: Record<string, Tensor>;
  /** The fingerprints of the images that it was trained on. */
  images: string[];
  /** Those that it was trained with. */
  terms?: Terms;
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

export function encodeHead({ kind, tensors, images, terms }: Head): Uint8Array {
  const metadata = { format: '1', kind, backbone: BACKBONE_ID, images: images.join(' ') };
  return writeSafetensors(tensors, terms ? { ...metadata, format: '2', terms: JSON.stringify(terms) } : metadata);
}

export async function readHead(path: string): Promise<HeadFile> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw refusal(path, causeOf(error));
  });
  const { tensors, metadata } = readSafetensors(bytes, path);
  const { format, kind, backbone, images } = metadata;
  if (!format || !kind) throw refusal(path, 'not a head written by "saliency train"');
  if (!FORMATS.includes(format)) throw refusal(path, `has format ${format}, which needs a newer Saliency Lens`);
  if (backbone !== BACKBONE_ID)
    throw refusal(path, `was trained on another backbone (${backbone}), not ${BACKBONE_ID}`);
  const terms = format === '2' ? parseTerms(path, metadata.terms) : undefined;
  return { path, id: fingerprint(bytes), kind, tensors, images: images ? images.split(' ') : [], terms };
}

function parseTerms(path: string, text: string): Terms {
  try {
    return termsSchema.parse(JSON.parse(text));
  } catch {
    throw refusal(path, 'its "terms" must give contrast, colour and veil, each from 0 to 10');
  }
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
