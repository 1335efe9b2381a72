import type { ModelName, Options } from './choices';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Row-major values at working resolution, stretched over the whole image. */
export interface Grid extends Size {
  values: Float32Array;
}

/** The rows of one screenful. Screenfuls tile the image from the top, so the last may be short. */
export interface Screen {
  y: number;
  height: number;
}

export interface Hotspot {
  /** The peak, in pixels of the upright image. */
  x: number;
  y: number;
  /** Its part of the attention on its screenful, from 0 to 1. */
  share: number;
  /** The index of its screenful. */
  screen: number;
  /**
   * Parts of the share that sum to 1: `meaning` (SAS) and `contrast` (CAS) for the pathway models,
   * `position` (the prior) and `content` for `ui` and `mlnet`.
   */
  cause: Partial<Record<Cause, number>>;
}

export type Cause = 'meaning' | 'contrast' | 'position' | 'content';

/**
 * - `sas`, `cas`: the two pathways of `scafi` and `sca`.
 * - `prior`: where people look whatever the image shows. `content`: what the image adds to that.
 */
export type LayerName = 'sas' | 'cas' | 'prior' | 'content';

export interface Analysis extends Size {
  /** The model that ran. */
  model: ModelName;
  /** The device that it ran on. */
  device: 'cpu' | 'gpu';
  /** From reading the file to finished hotspots, without loading the model. */
  ms: number;
  /** Linear in attention, with a maximum of 1. */
  map: Grid;
  /** The map's parts, each of the map's size and from 0 to 1. */
  layers: Partial<Record<LayerName, Grid>>;
  /** By screenful, strongest first within each. */
  hotspots: Hotspot[];
  screens: Screen[];
  /** The format found in the file's content, such as `png` or `tiff`. */
  format: string;
  /** `#rrggbb` under transparent pixels. */
  background: string;
  /** Sentences for the user, such as that only an animation's first frame was used. */
  notes: string[];
}

/** A file's path, or its bytes with a name for messages. */
export type ImageSource = string | { name: string; bytes: Uint8Array };

export interface Progress {
  message: string;
  /** From 0 to 1, where known. */
  fraction?: number;
}

export interface Hooks {
  signal?: AbortSignal;
  /** Reports slow steps, such as the download of the weights. */
  onProgress?: (progress: Progress) => void;
  /** On a long page, receives the first screenful early: a whole-image analysis whose map is 0 below the fold. */
  onFirstScreen?: (analysis: Analysis) => void;
}

export type Analyze = (source: ImageSource, options?: Partial<Options>, hooks?: Hooks) => Promise<Analysis>;
