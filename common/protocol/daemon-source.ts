import { RequestType } from 'vscode-jsonrpc';
import type { ElementSource } from '../pages/elements';
import type { PageRequest } from '../pages/types';
import type { Failure } from './daemon';

export interface SourceParams {
  /** The page as it was captured. Files are looked for only under its `roots`. */
  request: PageRequest;
  selector: string;
}

/** Loads the page again. A capture's elements already have `source` and `usedAt`, and this adds the style rules. */
export const SourceRequest = new RequestType<SourceParams, ElementSource, Failure>('saliency/source');
