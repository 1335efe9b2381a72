import type { Pixels } from '../../images/picture';
import type { Tensor } from '../../networks/ops';
import type { Shapes } from '../../networks/read-out';
import type { DeepNetwork } from '../../runtimes/backend';
import type { HeadFile } from '../../training/head-file';
import type { Options } from '../choices';
import type { RunNetwork } from '../ica';
import type { Analysis, Grid, Size } from '../types';

/** One screenful, and the means to compute on it. */
export interface Scene {
  /** At working size. */
  pixels: Pixels;
  /** Of every grid that a model returns. */
  mapSize: Size;
  options: Options;
  runDeep: (network: DeepNetwork, inputs: Tensor[]) => Promise<Tensor[]>;
  runSmall: RunNetwork;
  /** The user's head of this kind, or else the built-in one. */
  head: (spec: HeadSpec) => Promise<HeadFile>;
  /** Computes a network's grids once for this screenful, so that a change of fusion or blur costs no network. */
  once: (key: string, compute: () => Promise<Grid[]>) => Promise<Grid[]>;
}

export interface HeadSpec {
  kind: string;
  shapes: Shapes;
}

/**
 * Before the blur. The layers are on the map's scale: `sas` and `cas` as weighted in it, or the `prior` with the map's
 * mass. The engine derives `content` from the prior.
 */
export interface Prediction {
  map: Grid;
  layers: Analysis['layers'];
}

export interface Model {
  /** The default σ, as a share of the screenful's long side. */
  blur: number;
  /** The kind of trained head that it reads. */
  head?: HeadSpec;
  /** Whether a hotspot on plain ground moves onto what is drawn next to it. */
  snaps?: boolean;
  predict(scene: Scene): Promise<Prediction>;
}

/** A network's output with one channel, or one channel of several. */
export function toGrid({ shape: [, height, width, channels], data }: Tensor, channel = 0): Grid {
  return { width, height, values: channels === 1 ? data : data.filter((_, i) => i % channels === channel) };
}
