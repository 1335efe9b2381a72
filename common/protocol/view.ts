import type { Analysis, Progress } from '../attention/analysis';
import type { Region } from '../attention/regions';
import type { ErrorKind } from '../base/errors';
import type { Options } from '../models/options';
import type { Capture, PageElement, PageRequest } from '../pages/types';

/** The protocol between the extension and its webview. Both import it. */

/** What a view shows. It is plain JSON, so that the view can come back after a reload. */
export type Subject =
  | { kind: 'image'; uri: string }
  | { kind: 'comparison'; before: string; after: string }
  | { kind: 'page'; request: PageRequest }
  | { kind: 'clipboard' };

export interface ViewImage {
  label: string;
  /** An image file. */
  bytes: Uint8Array;
  capture?: Pick<Capture, 'url' | 'notes'>;
}

export type ViewStatus =
  | { state: 'working'; progress?: Progress }
  | { state: 'done' | 'cancelled' | 'empty' }
  | { state: 'failed'; message: string; kind?: ErrorKind };

export interface SavedRegions {
  after: Region[];
  before: Region[];
  /** Why they cannot be read or saved. */
  problem?: string;
}

export interface ViewState {
  subject: Subject;
  /** The settings, overlaid with what was chosen in the view. */
  options: Options;
  status: ViewStatus;
  /** One picture, or the one before and the one after. */
  pictures: ViewImage[];
  /** One for each picture, or none yet. They always belong to `pictures`. */
  analyses: Analysis[];
  /** Null where no configuration can hold them, so that the view keeps them itself. */
  regions: SavedRegions | null;
}

/** The fields of the state that changed. The first message holds them all. */
export type ToView = Partial<ViewState>;

export type FromView =
  | { type: 'choose'; choices: Partial<Options> }
  | { type: 'opacity'; opacity: number }
  | { type: 'regions'; regions: Region[] }
  | { type: 'capture'; request: PageRequest }
  | { type: 'paste'; bytes: Uint8Array }
  | { type: 'find'; element: Pick<PageElement, 'id' | 'testId' | 'text'> }
  | { type: 'do'; action: Action }
  | { type: 'resend' | 'retry' | 'cancel' };

/** What the view may ask of the workbench. */
export type Action = 'exportOverlay' | 'exportHotspots' | 'showLog' | 'openSettings' | 'openConfig';
