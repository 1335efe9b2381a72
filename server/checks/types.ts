import type { Range } from '../config/document';
import type { ModelName } from '../saliency/choices';
import type { Box } from '../saliency/types';

/** `failed` is a missed limit. `error` means that nothing could be measured, as when a selector matches nothing. */
export type Status = 'passed' | 'failed' | 'error';

/** The result of one limit of one expectation. */
export interface Outcome {
  /** The selector, region or box. */
  target: string;
  limit: 'minShare' | 'maxShare' | 'maxRank' | 'maxDrop';
  status: Status;
  expected: number;
  actual?: number;
  /** Names the target, with the expected and actual values or the cause of the error. */
  message: string;
  box?: Box;
  /** Of the limit in the configuration. */
  range: Range;
}

export interface CheckResult {
  name: string;
  /** Why the image or page could not be analysed. There are then no outcomes. */
  error?: string;
  model?: ModelName;
  outcomes: Outcome[];
  notes: string[];
  ms: number;
  /** Of the check's `image` or `page` in the configuration. */
  range: Range;
}
