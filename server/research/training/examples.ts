import type { Hooks } from '../../../common/attention/analysis';
import type { Grid } from '../../../common/geometry/types';
import { DEFAULT_OPTIONS } from '../../../common/models/options';
import { fingerprint } from '../../base/fingerprint';
import type { Screenful } from '../../engine/parts/model';
import { mapSizeOf, workingSizeOf } from '../../engine/working-size';
import { openPicture, readImage } from '../../images/picture';
import type { Tensor } from '../../inference/networks/ops';
import type { Backend } from '../../inference/runtimes/backend';
import { Heads } from '../../inference/weights/heads';
import { withViewing, type Dataset, type Stimulus } from '../evaluation/dataset';
import { density } from '../metrics/fixations';
import { ORIGINAL, type Augmentation } from './augmentation';
import { cachedFeatures, featurePath } from './feature-cache';
import { seeded } from './random';
import type { Recipe } from './recipe';

/** One version of an image, ready to train on. */
export interface Example {
  image: Stimulus;
  fingerprint: string;
  isPhoto: boolean;
  augmentation: Augmentation;
  /** Of its cached features. */
  path: string;
  context: Tensor[];
  /** A density for each of the recipe's viewing times, at the features' size. */
  targets: Grid[];
}

export interface Source {
  dataset: Dataset;
  isPhoto: boolean;
}

export async function prepareExamples(
  recipe: Recipe,
  sources: Source[],
  backend: Backend,
  precision: string,
  hooks: Hooks,
): Promise<Example[]> {
  const total = sources.reduce((count, { dataset }) => count + dataset.images.length, 0);
  const heads = new Heads();
  const examples: Example[] = [];
  let done = 0;
  for (const { dataset, isPhoto } of sources) {
    for (const image of dataset.images) {
      const file = await readImage(image.path);
      const print = fingerprint(file.bytes);
      for (const augmentation of [ORIGINAL, ...(!isPhoto || recipe.augmentsPhotos ? recipe.augmentations : [])]) {
        const change = augmentation.make(seeded(...Buffer.from(print + augmentation.name)));
        const path = featurePath(recipe.trained.readOut.kind, [print, augmentation.name, precision]);
        const { features, context } = await cachedFeatures(path, recipe.trained, async (): Promise<Screenful> => ({
          pixels: change.pixels(await (await openPicture(file)).decode(workingSizeOf(image))),
          mapSize: mapSizeOf(image),
          options: DEFAULT_OPTIONS,
          runDeep: (network, inputs) => backend.runDeep(network, inputs, hooks),
          runSmall: backend.runSmall,
          head: (spec) => heads.of(spec),
          once: (_, compute) => compute(),
        }));
        const [, height, width] = features[0].shape;
        const targets = recipe.viewings.map((viewing) => {
          const seen = withViewing({ ...dataset, images: [image] }, viewing).images.flatMap(
            ({ fixations }) => fixations,
          );
          const fixations = seen.flatMap((fixation) => change.point(fixation) ?? []);
          return density({ ...image, fixations }, { width, height }, dataset.sigma);
        });
        if (targets.some(({ values }) => !values.some(Boolean))) continue;
        examples.push({ image, fingerprint: print, isPhoto, augmentation, path, context, targets });
      }
      hooks.onProgress?.({ message: 'Computing features', fraction: ++done / total });
    }
  }
  return examples;
}
