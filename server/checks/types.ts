import type { Range } from '../config/document';
import type { ModelName } from '../saliency/choices';
import type { Box } from '../saliency/types';

/** `failed` is a missed limit. `error` means that nothing could be measured, as when a selector matches nothing. */
export type Status = 'passed' | 'failed' | 'error';

export const LIMITS = ['minShare', 'maxShare', 'maxRank', 'maxDrop'] as const;
export type Limit = (typeof LIMITS)[number];

export interface Verdict {
  status: Status;
  actual?: number;
  /** The actual and expected values, or the cause of the error. */
  message: string;
}

/** The result of one limit of one expectation. Its message opens with the target. */
export interface Outcome extends Verdict {
  /** The selector, region or box. */
  target: string;
  limit: Limit;
  expected: number;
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
