import { resize } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import type { Screenful } from '../../engine/parts/model';
import { popOut } from '../../engine/parts/pop-out';
import type { Tensor } from '../../inference/networks/ops';
import { cachedFeatures, featurePath } from './feature-cache';
import { moved, type Move } from './moves';
import type { Recipe } from './recipe';

/** What a head sees of one version of an image, where it lies or moved. */
export interface View {
  /** Of its cached features. */
  path: string;
  /** Of the first feature tensor. */
  size: Size;
  context: Tensor[];
  /** The factor of the recipe's terms, at that size. */
  gain?: Grid;
  move?: Move;
}

/** `identity` is all that decides the screenful's features. `load` is called only if they are not in the cache. */
export async function viewOf(
  recipe: Recipe,
  identity: unknown[],
  load: () => Promise<Screenful>,
  move?: Move,
): Promise<View> {
  const path = featurePath(recipe.trained.readOut.kind, [...identity, move]);
  const { features, context, pixels } = await cachedFeatures(path, recipe, async () => {
    const screenful = await load();
    return move ? { ...screenful, pixels: moved(screenful.pixels, move) } : screenful;
  });
  const [, height, width] = features[0].shape;
  const size = { width, height };
  // A wiped box can look like a dialog, where nobody saw one.
  const gain = recipe.terms && resize(popOut(pixels, { ...recipe.terms, veil: 0 }), size);
  return { path, size, context, gain, move };
}
