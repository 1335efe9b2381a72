import type { Noted } from '../base/notes';
import type { Grid } from '../geometry/types';
import type { ModelName } from '../models/catalog';
import type { Options } from '../models/options';
import type { Capture, CaptureRecord } from '../pages/types';
import type { RankedElement } from './elements';
import type { Attention } from './shares';

export interface Hotspot {
  /** The peak, in pixels of the upright image. */
  x: number;
  y: number;
  /** Its part of the attention on its screenful, from 0 to 1. */
  share: number;
  /** The index of its screenful. */
  screen: number;
  /** 1 for the hotspot that is typically reached first on its screenful, 2 for the next, and so on. */
  order: number;
  /**
   * Parts of the share that sum to 1. The pathway models give `meaning` (SAS) and `contrast` (CAS). `ui` and `mlnet`
   * give `position` (the prior) and `content`, and `ui` also gives `contrast`, which stands for colour and contrast.
   */
  cause: Partial<Record<Cause, number>>;
}

export type Cause = 'meaning' | 'contrast' | 'position' | 'content';

/**
 * - `sas`, `cas`: the two pathways of `scafi` and `sca`.
 * - `prior`: where people look whatever the image shows. `content`: what the image adds to that.
 */
export type LayerName = 'sas' | 'cas' | 'prior' | 'content';

export interface Analysis extends Attention, Noted {
  /** The model that ran. */
  model: ModelName;
  /** Every option that ran, with the defaults filled in. */
  options: Options;
  /** The device that it ran on. */
  device: 'cpu' | 'gpu';
  /** From reading the file to finished hotspots, without loading the model. */
  ms: number;
  /** The map's parts, each of the map's size and from 0 to 1. */
  layers: Partial<Record<LayerName, Grid>>;
  /** By screenful, strongest first within each. */
  hotspots: Hotspot[];
  /** The format found in the file's content, such as `png` or `tiff`. */
  format: string;
  /** `#rrggbb` under transparent pixels. */
  background: string;
  /** Those of a captured page, strongest first. */
  elements?: RankedElement[];
}

export interface ImageFile {
  /** For messages. */
  name: string;
  bytes: Uint8Array;
  /** What the browser knew of a captured page. A file that `saliency page` wrote holds its own. */
  record?: CaptureRecord;
}

/** A file's path, or its content. */
export type ImageSource = string | ImageFile;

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

export interface PageAnalysis extends Analysis, Pick<Capture, 'url' | 'title' | 'png' | 'direction'> {
  /** Strongest first. */
  elements: RankedElement[];
}
