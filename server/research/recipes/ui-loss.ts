import type * as Tf from '@tensorflow/tfjs-core';
import { createGrid } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import { VIEWINGS } from '../../../common/models/catalog';
import { asChannels, stack } from '../training/batches';
import { blurred, consistencyLoss, densityLoss, type Offset } from '../training/losses';
import type { Recipe } from '../training/recipe';

/** σ of the blur before the loss, as a share of the long side. */
const BLUR = 0.014;
const VIEWING_WEIGHTS = { whole: 1, glance: 0.3 };
const CORRELATION_WEIGHT = 5;
/** More makes shares steadier when a page moves, and costs CC. */
const CONSISTENCY_WEIGHT = 38;
/** The side of an output cell, in pixels at working size. */
const STRIDE = 8;

/** The fit to recorded gaze, and for a screen also how little its map changes when it is moved. */
export const uiLoss: Recipe['loss'] = (tf, [output], targets, _, views) => {
  const [count, height, width, channels] = output.shape;
  const upload = (grids: Grid[]) => tf.tensor(stack(grids.map((grid) => asChannels([grid]))).data, [grids.length, height, width, 1]);
  const total = (losses: Tf.Tensor) => tf.sum<Tf.Scalar>(tf.mul(losses, VIEWINGS.map((viewing) => VIEWING_WEIGHTS[viewing])));

  const offsets = views.map(({ move }) => ({ x: (move?.x ?? 0) / STRIDE, y: (move?.y ?? 0) / STRIDE }));
  const withTerms = tf.mul(output, upload(views.flatMap(({ gain }) => gain ?? [])));
  const maps = blurred(tf, withTerms, BLUR * Math.max(width, height), offsets);
  if (count === targets.shape[0]) return total(densityLoss(tf, maps, targets, CORRELATION_WEIGHT));

  const [still, movedBack] = tf.unstack(tf.reshape(maps, [count / 2, 2, height, width, channels]), 1);
  const shared = upload(offsets.filter((_, i) => i % 2).map((offset) => cellsKept({ width, height }, offset)));
  const drift = tf.mul(consistencyLoss(tf, still, movedBack, shared), CONSISTENCY_WEIGHT);
  return total(tf.add(densityLoss(tf, still, targets, CORRELATION_WEIGHT), drift));
};

/** 1 for each cell that a move leaves mostly inside the image. */
function cellsKept(size: Size, offset: Offset): Grid {
  return createGrid(size, (column, row) => {
    const [x, y] = [column + offset.x, row + offset.y];
    return Number(Math.min(x, y, size.width - 1 - x, size.height - 1 - y) > -0.3);
  });
}
