import { RequestType } from 'vscode-jsonrpc';
import type { CheckResult } from '../checks/results';
import type { Problem } from '../base/problems';
import type { Capture, PageRequest, StorageState } from '../pages/types';
import type { Failure } from './daemon';

/** The daemon's requests about pages and checks. docs/protocol.md describes them. */

export interface WireCapture extends Omit<Capture, 'png'> {
  /** The screenshot, a PNG. */
  base64: string;
}

/** A file's path must be absolute. It runs no model: pass the screenshot to `saliency/analyze`, with the answer as its `record`. */
export const CaptureRequest = new RequestType<PageRequest, WireCapture, Failure>('saliency/capture');

export interface CheckParams {
  /** The absolute path of the configuration. */
  path: string;
  /** Its text, where that differs from the file's. */
  text?: string;
  /** The path of Chrome, Edge or Chromium. By default the first one found. */
  browser?: string;
  /** Playwright's storage state by origin, for the checks of that origin's pages that name none of their own. */
  signIns?: Record<string, StorageState>;
}

export interface CheckResponse {
  /** One for each check and viewport. Empty if the configuration is at fault. */
  results: CheckResult[];
  /** The configuration's faults, or else every miss and error, each on its line. */
  problems: Problem[];
}

export const CheckRequest = new RequestType<CheckParams, CheckResponse, Failure>('saliency/check');
