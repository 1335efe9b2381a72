import { RequestType } from 'vscode-jsonrpc';
import type { CheckResult } from '../checks/types';
import type { Problem } from '../config/document';
import type { Capture, PageRequest } from '../pages/types';
import type { Failure } from './messages';

/** The daemon's requests about pages and checks. docs/protocol.md describes them. */

interface BrowserParams {
  /** The path of Chrome, Edge or Chromium. By default the first one found. */
  browser?: string;
}

/** A file's path must be absolute. */
export interface CaptureParams extends PageRequest, BrowserParams {}

export interface WireCapture extends Omit<Capture, 'png'> {
  /** The screenshot, a PNG. */
  base64: string;
}

/** Runs no model: pass the screenshot to `saliency/analyze` with its `screenHeight`. */
export const CaptureRequest = new RequestType<CaptureParams, WireCapture, Failure>('saliency/capture');

export interface CheckParams extends BrowserParams {
  /** The absolute path of the configuration. */
  path: string;
  /** Its text, where that differs from the file's. */
  text?: string;
}

export interface CheckResponse {
  /** Empty if the configuration is at fault. */
  results: CheckResult[];
  /** The configuration's faults, or else every miss and error, each on its line. */
  problems: Problem[];
}

export const CheckRequest = new RequestType<CheckParams, CheckResponse, Failure>('saliency/check');
