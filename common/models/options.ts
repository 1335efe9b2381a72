import type { ModelChoice, Viewing } from './catalog';

/** The values that users choose among. */

export const SAS_WEIGHTS = ['w1', 'w2', 'w3', 'w4', 'w5', 'w_all'] as const;
export const FUSIONS = ['maxima', 'average', 'maximum'] as const;
export const DIRECTIONS = ['ltr', 'rtl'] as const;
export const DEVICES = ['auto', 'cpu', 'gpu'] as const;
export const RUNTIMES = ['onnx', 'tensorflow'] as const;
export const PRECISIONS = ['auto', 'int8', 'float32'] as const;
export const RENDERINGS = ['map', 'overlay', 'focus'] as const;

export type SasWeights = (typeof SAS_WEIGHTS)[number];
export type Fusion = (typeof FUSIONS)[number];
export type Rendering = (typeof RENDERINGS)[number];

/** What to compute for one image. */
export interface Options {
  model: ModelChoice;
  /** Which VGG-16 blocks `sas` and `scafi` read. */
  sasWeights: SasWeights;
  /** How `scafi` and `sca` join their two pathways. */
  fusion: Fusion;
  /** The viewing time that `ui` predicts: the whole view, or about the first three fixations. */
  viewing: Viewing;
  /** The direction of a page's text, which decides the side where `ui` expects people to start. By default `ltr`, or a capture's own. */
  direction?: (typeof DIRECTIONS)[number];
  /** Gaussian σ as a share of a screenful's long side, from 0 to 0.2. Each model has its own default. */
  blur?: number;
  /** `#rrggbb` under transparent pixels. By default white, or dark where white would hide the artwork. */
  background?: string;
  /** The height of one screenful in image pixels. By default it follows from the image. It does not apply to photos. */
  screenHeight?: number;
  /** The path of a head written by `saliency train`. It replaces the built-in head of its model. */
  head?: string;
}

export const DEFAULT_OPTIONS: Options = { model: 'auto', sasWeights: 'w5', fusion: 'maxima', viewing: 'whole' };

/** Where and how the networks run. Fixed for an engine's life. */
export interface EngineSettings {
  device: (typeof DEVICES)[number];
  runtime: (typeof RUNTIMES)[number];
  /** `auto` is int8 on ONNX Runtime's CPU and float32 elsewhere. */
  precision: (typeof PRECISIONS)[number];
  /** A folder that holds VGG-16's `model.safetensors`, used instead of the download. */
  weights?: string;
}

export const DEFAULT_SETTINGS: EngineSettings = { device: 'auto', runtime: 'onnx', precision: 'auto' };
