import { scale, sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Tensor } from '../../inference/networks/ops';
import { readOutNetwork, shapesOf, type ReadOut } from '../../inference/networks/read-out';
import type { HeadSpec, Terms } from '../../inference/weights/head-file';
import type { Prediction, Screenful } from './model';

/** A read-out with the way that a screenful becomes its inputs, which inference and training share. */
export interface Trained {
  readOut: ReadOut;
  /** The image, then the context for a head with these terms. */
  inputs(screenful: Screenful, terms?: Terms): Tensor[] | Promise<Tensor[]>;
}

export function headSpecOf({ readOut }: Trained): HeadSpec {
  return { kind: readOut.kind, shapes: shapesOf(readOut) };
}

export async function runTrained(screenful: Screenful, trained: Trained): Promise<Tensor[]> {
  const { kind, id, tensors, terms } = await screenful.head(headSpecOf(trained));
  return screenful.runDeep(
    { key: `${kind} ${id}`, build: (backbone) => readOutNetwork(trained.readOut, backbone, tensors) },
    await trained.inputs(screenful, terms),
  );
}

export function withPrior(map: Grid, prior: Grid): Prediction {
  return { map, layers: { prior: withMassOf(map, prior) } };
}

export function withMassOf(map: Grid, layer: Grid): Grid {
  return scale(layer, sum(map) / (sum(layer) || 1));
}
