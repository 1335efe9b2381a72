import { ProgressType, RequestType, RequestType0, type ProgressToken } from 'vscode-jsonrpc';
import type { Progress } from '../attention/analysis';
import type { RegionsOfPair } from '../attention/comparison';
import type { ErrorKind } from '../base/errors';
import type { Options, Rendering } from '../models/options';
import type { WireAnalysis, WireComparison, WireSource } from './wire';

/** The daemon's requests about images. docs/protocol.md describes them. */

/** `data` of an error response with LSP's code RequestFailed. */
export interface Failure {
  kind: ErrorKind;
  /** The option or setting at fault. */
  option?: string;
}

export interface AnalyzeParams {
  source: WireSource;
  options?: Partial<Options>;
  /** Asks for `$/progress` notifications of type `AnalyzeProgress` under this token. */
  progressToken?: ProgressToken;
}

export const AnalyzeRequest = new RequestType<AnalyzeParams, WireAnalysis, Failure>('saliency/analyze');

export type AnalyzeUpdate = Progress | { firstScreen: WireAnalysis };

export const AnalyzeProgress = new ProgressType<AnalyzeUpdate>();

export interface CompareParams extends Omit<AnalyzeParams, 'source'> {
  before: WireSource;
  after: WireSource;
  /** By default, the regions that are saved for each file. */
  regions?: RegionsOfPair;
}

export const CompareRequest = new RequestType<CompareParams, WireComparison, Failure>('saliency/compare');

export interface RenderParams extends AnalyzeParams {
  /** `picture` is the upright image alone, for formats that a browser cannot show. It needs no model. */
  rendering: Rendering | 'picture';
  /** Of the overlay, from 0 to 1. */
  opacity?: number;
}

/** Answers with a PNG in base64. */
export const RenderRequest = new RequestType<RenderParams, string, Failure>('saliency/render');

export interface DaemonStatus {
  pid: number;
  workerPid?: number;
  /** Requests that are running or waiting. */
  pending: number;
  cachedResults: number;
  /** Resident bytes of the daemon and its worker together. */
  memory: number;
  /** Such as `ONNX Runtime on the CPU, int8`. Absent until a network has run. */
  backend?: string;
}

export const StatusRequest = new RequestType0<DaemonStatus, Failure>('saliency/status');

/** Loads the model that these options need, if its weights are at hand. It downloads nothing. */
export const WarmRequest = new RequestType<Pick<AnalyzeParams, 'options'>, null, Failure>('saliency/warm');

/** Closes the browsers. The next capture starts one again. */
export const ReleaseRequest = new RequestType<object, null, Failure>('saliency/release');
