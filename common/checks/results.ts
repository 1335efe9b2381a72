import type { Noted } from '../base/notes';
import type { Range } from '../base/problems';
import type { Limit } from '../config/limits';
import type { Box } from '../geometry/types';
import type { ModelName } from '../models/catalog';

/** `failed` is a missed limit. `error` means that nothing could be measured, as when a selector matches nothing. */
export type VerdictStatus = 'passed' | 'failed' | 'error';

export interface Verdict {
  status: VerdictStatus;
  actual?: number;
  /** The actual and expected values, or the cause of the error. */
  message: string;
}

/** The result of one limit of one expectation. Its message opens with the target. */
export interface Outcome extends Verdict {
  /** The selector, region or box. */
  target: string;
  limit: Limit;
  /** For `outranks`, the other selector or region. */
  expected: number | string;
  /** What was measured of the target, whichever the limit. */
  box?: Box;
  share?: number;
  seen?: number;
  /** Of the limit in the configuration. */
  range: Range;
}

export interface CheckResult extends Noted {
  name: string;
  /** Of a page. */
  viewport?: string;
  /** Why the image or page could not be analysed. There are then no outcomes. */
  error?: string;
  model?: ModelName;
  outcomes: Outcome[];
  /** The path of its baseline, if this run wrote it. */
  updated?: string;
  ms: number;
  /** Of the check's `image` or `page` in the configuration. */
  range: Range;
}

export interface CheckOptions {
  /** A folder for the HTML report, the JUnit XML and the Markdown summary. Without it, they are not written. */
  out?: string;
  /** Replaces each check's baseline with what the check shows now. */
  updateBaselines?: boolean;
  /** Gets each check's result as soon as it is known. */
  onResult?: (result: CheckResult) => void;
}
