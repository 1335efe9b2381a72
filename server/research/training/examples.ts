import type { Hooks } from '../../../common/attention/analysis';
import type { Grid } from '../../../common/geometry/types';
import { DEFAULT_OPTIONS } from '../../../common/models/options';
import { fingerprint } from '../../base/fingerprint';
import type { Screenful } from '../../engine/parts/model';
import { mapSizeOf, workingSizeOf } from '../../engine/working-size';
import { openPicture, readImage } from '../../images/picture';
import type { Backend } from '../../inference/runtimes/backend';
import { Heads } from '../../inference/weights/heads';
import { withViewing, type Dataset, type Stimulus } from '../evaluation/dataset';
import { density } from '../metrics/fixations';
import { ORIGINAL, type Augmentation } from './augmentation';
import { randomMove } from './moves';
import { seeded } from './random';
import type { Recipe } from './recipe';
import { viewOf, type View } from './views';

/** One version of an image, ready to train on. */
export interface Example extends View {
  image: Stimulus;
  fingerprint: string;
  isPhoto: boolean;
  augmentation: Augmentation;
  /** The same version, moved by a few pixels. */
  copies: View[];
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
        const random = seeded(...Buffer.from(print + augmentation.name));
        const change = augmentation.make(random);
        const identity = [print, augmentation.name, precision];
        const load = async (): Promise<Screenful> => ({
          pixels: change.pixels(await (await openPicture(file)).decode(workingSizeOf(image))),
          mapSize: mapSizeOf(image),
          options: DEFAULT_OPTIONS,
          runDeep: (network, inputs) => backend.runDeep(network, inputs, hooks),
          runSmall: backend.runSmall,
          head: (spec) => heads.of(spec),
          once: (_, compute) => compute(),
        });
        const view = await viewOf(recipe, identity, load);
        const copies: View[] = [];
        while (!isPhoto && copies.length < (recipe.movedCopies ?? 0) * augmentation.odds) {
          copies.push(await viewOf(recipe, identity, load, randomMove(random)));
        }
        const targets = recipe.viewings.map((viewing) => {
          const seen = withViewing({ ...dataset, images: [image] }, viewing).images.flatMap(
            ({ fixations }) => fixations,
          );
          const fixations = seen.flatMap((fixation) => change.point(fixation) ?? []);
          return density({ ...image, fixations }, view.size, dataset.sigma);
        });
        if (targets.some(({ values }) => !values.some(Boolean))) continue;
        examples.push({ ...view, image, fingerprint: print, isPhoto, augmentation, copies, targets });
      }
      hooks.onProgress?.({ message: 'Computing features', fraction: ++done / total });
    }
  }
  return examples;
}
