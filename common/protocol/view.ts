import type { Suggestions } from '../advice/suggestions';
import type { Analysis, Progress } from '../attention/analysis';
import type { Region } from '../attention/regions';
import type { ErrorKind } from '../base/errors';
import type { Options } from '../models/options';
import type { PageElement } from '../pages/elements';
import type { Capture, PageRequest } from '../pages/types';

/** The protocol between the extension and its webview. Both import it. */

/** What a view shows. It is plain JSON, so that the view can come back after a reload. */
export type Subject =
  | { kind: 'image'; uri: string }
  | { kind: 'comparison'; before: string; after: string }
  /** The request's address holds no secret, since VS Code saves the subject as plain text. */
  | { kind: 'page'; request: PageRequest }
  | { kind: 'clipboard' };

export interface ViewImage {
  label: string;
  /** An image file. */
  bytes: Uint8Array;
  capture?: Pick<Capture, 'url' | 'notes'>;
}

export interface ViewFailure {
  state: 'failed';
  message: string;
  kind?: ErrorKind;
  /** The setting at fault, such as `saliency.head`. The action `openSettings` opens it. */
  setting?: string;
  /** The page's server is down, and the view tries again by itself when it is back. */
  retrying?: boolean;
}

export interface Working {
  state: 'working';
  progress?: Progress;
}

export type ViewStatus = Working | { state: 'done' | 'cancelled' | 'empty' } | ViewFailure;

/** In pixels of the analysed images. */
export interface SavedRegions {
  after: Region[];
  before: Region[];
  /** The regions before cannot be edited, as when they are HEAD's. */
  beforeIsFixed?: boolean;
  /** Why they cannot be read or saved. */
  problem?: string;
}

/** What one gesture, or one step of undo, did to the regions of one image. */
export interface RegionEdit {
  /** All of that image's regions, as they are now. */
  regions: Region[];
  /** By default `after`. */
  side?: 'before' | 'after';
}

/** "Make this stand out", for one element. `previewed` is the index of the suggestion that the pictures show. */
export type Suggesting = { selector: string } & (
  Working | ViewFailure | { state: 'done'; result: Suggestions; previewed?: number }
);

/** What was chosen in the view, over the settings. An empty `background` is automatic, whatever the setting says. */
export type Choices = Partial<Options>;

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
  /** The picture before stays until it is unpinned. Until the first change there is only one picture. */
  pinned: boolean;
  /** A sign-in is stored for the page's site. */
  signedIn: boolean;
  suggesting: Suggesting | null;
}

/** The fields of the state that changed. The first message holds them all. */
export interface ToView extends Partial<ViewState> {
  /** Not state: a command asks for what the view shows. The view answers `file` with `savePng`, and copies by itself. */
  draw?: 'file' | 'clipboard';
}

/** The line that renders an element, the place where its component is used, or its style rule. */
export type SourceKind = 'source' | 'usedAt' | 'style';

export type FromView =
  | { type: 'choose'; choices: Choices }
  | ({ type: 'regions' } & RegionEdit)
  | { type: 'capture'; request: PageRequest }
  /** Pins the picture after, or with `side` the one that is before already. */
  | { type: 'pin'; pinned: boolean; side?: 'before' | 'after' }
  | { type: 'paste'; bytes: Uint8Array }
  | { type: 'source'; element: PageElement; what: SourceKind }
  | { type: 'suggest'; selector: string }
  /** Shows the page as it is and with a suggestion, as the pictures before and after. Null ends the preview. */
  | { type: 'preview'; index: number | null }
  /** `name` ends the file's name, such as `overlay`. No bytes: there is nothing to draw yet. */
  | { type: 'savePng'; bytes?: Uint8Array; name: string }
  | { type: 'copy'; text: string }
  | { type: 'do'; action: Action }
  | { type: 'resend' | 'retry' | 'cancel' | 'closeSuggest' };

/** What the view may ask of the workbench. */
export type Action = 'exportHotspots' | 'showLog' | 'openSettings' | 'openConfig' | 'signIn' | 'signOut' | 'chooseCss';
