import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { version } from '../../package.json';
import { writeAtomically } from '../files';
import { IMAGE_SHAPE, type Tensor } from '../networks/ops';
import { cachePath } from '../paths';
import type { Scene } from '../saliency/models/model';
import type { Trained } from '../saliency/models/trained';
import { fingerprint } from './head-file';

/** The frozen features stay on disk, a byte a value, so that memory does not grow with the data. */

export interface PackedTensor {
  shape: number[];
  bytes: Uint8Array;
  /** value = byte × step */
  step: number;
}

export interface Features {
  features: PackedTensor[];
  context: Tensor[];
}

export function featurePath(kind: string, identity: unknown[]): string {
  return cachePath('features', kind, fingerprint(JSON.stringify([version, process.versions.v8, ...identity])));
}

export function readFeatures(path: string): Features {
  return deserialize(readFileSync(path)) as Features;
}

export async function cachedFeatures(
  path: string,
  trained: Trained,
  makeScene: () => Promise<Scene>,
): Promise<Features> {
  try {
    return readFeatures(path);
  } catch {
    const features = await extract(trained, await makeScene());
    await writeAtomically(path, serialize(features));
    return features;
  }
}

async function extract(trained: Trained, scene: Scene): Promise<Features> {
  const { readOut } = trained;
  const [image, ...context] = await trained.inputs(scene);
  const features = await scene.runDeep(
    {
      key: `${readOut.kind} features`,
      build: (backbone) => ({ inputs: [IMAGE_SHAPE], define: (ops, [x]) => readOut.features(ops, backbone, x) }),
    },
    [image],
  );
  return { features: features.map(pack), context };
}

function pack({ shape, data }: Tensor): PackedTensor {
  let max = 1e-6;
  for (let i = 0; i < data.length; i++) if (data[i] > max) max = data[i];
  const bytes = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) bytes[i] = (data[i] * 255) / max + 0.5;
  return { shape, bytes, step: max / 255 };
}
