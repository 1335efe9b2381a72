import { scale, sum } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Tensor } from '../../inference/networks/ops';
import { readOutNetwork, shapesOf, type ReadOut } from '../../inference/networks/read-out';
import type { HeadSpec } from '../../inference/weights/head-file';
import type { Prediction, Screenful } from './model';

/** A read-out with the way that a screenful becomes its inputs, which inference and training share. */
export interface Trained {
  readOut: ReadOut;
  /** The image, then the context. */
  inputs(screenful: Screenful): Tensor[] | Promise<Tensor[]>;
}

function headSpecOf({ readOut }: Trained): HeadSpec {
  return { kind: readOut.kind, shapes: shapesOf(readOut) };
}

export async function runTrained(screenful: Screenful, trained: Trained): Promise<Tensor[]> {
  const { kind, id, tensors } = await screenful.head(headSpecOf(trained));
  return screenful.runDeep(
    { key: `${kind} ${id}`, build: (backbone) => readOutNetwork(trained.readOut, backbone, tensors) },
    await trained.inputs(screenful),
  );
}

export function withPrior(map: Grid, prior: Grid): Prediction {
  return { map, layers: { prior: scale(prior, sum(map) / (sum(prior) || 1)) } };
}
