import type { Tensor } from '../../networks/ops';
import { readOutNetwork, shapesOf, type ReadOut } from '../../networks/read-out';
import { scale, sum } from '../grid';
import type { Grid } from '../types';
import type { HeadSpec, Prediction, Scene } from './model';

/** A read-out with the way that a scene becomes its inputs, which inference and training share. */
export interface Trained {
  readOut: ReadOut;
  /** The image, then the context. */
  inputs(scene: Scene): Tensor[] | Promise<Tensor[]>;
}

export function headSpecOf({ readOut }: Trained): HeadSpec {
  return { kind: readOut.kind, shapes: shapesOf(readOut) };
}

export async function runTrained(scene: Scene, trained: Trained): Promise<Tensor[]> {
  const { kind, id, tensors } = await scene.head(headSpecOf(trained));
  return scene.runDeep(
    { key: `${kind} ${id}`, build: (backbone) => readOutNetwork(trained.readOut, backbone, tensors) },
    await trained.inputs(scene),
  );
}

export function withPrior(map: Grid, prior: Grid): Prediction {
  return { map, layers: { prior: scale(prior, sum(map) / (sum(prior) || 1)) } };
}
