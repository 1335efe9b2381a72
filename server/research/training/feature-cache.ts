import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { version } from '../../../package.json';
import { writeAtomically } from '../../base/files';
import { fingerprint } from '../../base/fingerprint';
import { cachePath } from '../../base/paths';
import type { Screenful } from '../../engine/parts/model';
import type { Trained } from '../../engine/parts/trained';
import { IMAGE_SHAPE, type Tensor } from '../../inference/networks/ops';
import type { Terms } from '../../inference/weights/head-file';

/** The frozen features stay on disk, a byte a value, so that memory does not grow with the data. */

/** Raise this when a cached file's content changes. */
const LAYOUT = 2;

export interface PackedTensor {
  shape: number[];
  bytes: Uint8Array;
  /** value = byte × step */
  step: number;
}

export interface Features {
  features: PackedTensor[];
  context: Tensor[];
  /** What they were computed from. */
  pixels: Screenful['pixels'];
}

interface Reader {
  trained: Trained;
  terms?: Terms;
}

export function featurePath(kind: string, identity: unknown[]): string {
  return cachePath('features', kind, fingerprint(JSON.stringify([LAYOUT, version, process.versions.v8, ...identity])));
}

export function readFeatures(path: string): Features {
  return deserialize(readFileSync(path)) as Features;
}

export async function cachedFeatures(
  path: string,
  recipe: Reader,
  makeScreenful: () => Promise<Screenful>,
): Promise<Features> {
  try {
    return readFeatures(path);
  } catch {
    const features = await extract(recipe, await makeScreenful());
    await writeAtomically(path, serialize(features));
    return features;
  }
}

async function extract({ trained, terms }: Reader, screenful: Screenful): Promise<Features> {
  const { readOut } = trained;
  const [image, ...context] = await trained.inputs(screenful, terms);
  const features = await screenful.runDeep(
    {
      key: `${readOut.kind} features`,
      build: (backbone) => ({ inputs: [IMAGE_SHAPE], define: (ops, [x]) => readOut.features(ops, backbone, x) }),
    },
    [image],
  );
  return { features: features.map(pack), context, pixels: screenful.pixels };
}

function pack({ shape, data }: Tensor): PackedTensor {
  let max = 1e-6;
  for (let i = 0; i < data.length; i++) if (data[i] > max) max = data[i];
  const bytes = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) bytes[i] = (data[i] * 255) / max + 0.5;
  return { shape, bytes, step: max / 255 };
}
