import type { LayerName } from '../../../common/attention/analysis';
import type { Grid, Size } from '../../../common/geometry/types';
import type { Viewing } from '../../../common/models/catalog';
import type { Options } from '../../../common/models/options';
import type { Pixels } from '../../images/picture';
import type { Tensor } from '../../inference/networks/ops';
import type { DeepNetwork } from '../../inference/runtimes/backend';
import type { HeadFile, HeadSpec } from '../../inference/weights/head-file';
import type { RunNetwork } from './ica';

/** One screenful, and the means to compute on it. */
export interface Screenful {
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

/**
 * Before the blur. The layers are on the map's scale: `sas` and `cas` as weighted in it, or the `prior` with the map's
 * mass. The engine derives `content` from the prior.
 *
 * Three more layers explain the hotspots, and are not shown. `whole` and `glance` are the maps of the two viewing
 * times. `plain` is the map without the terms for colour and contrast, with the map's mass.
 */
export interface Prediction {
  map: Grid;
  layers: Partial<Record<LayerName | Viewing | 'plain', Grid>>;
}

export interface Model {
  /** Whether a hotspot on plain ground moves onto what is drawn next to it. */
  snaps?: boolean;
  predict(screenful: Screenful): Promise<Prediction>;
}

/** A network's output with one channel, or one channel of several. */
export function toGrid({ shape: [, height, width, channels], data }: Tensor, channel = 0): Grid {
  return { width, height, values: channels === 1 ? data : data.filter((_, i) => i % channels === channel) };
}
