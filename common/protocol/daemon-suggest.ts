import { RequestType } from 'vscode-jsonrpc';
import type { SuggestionRequest, Suggestions } from '../advice/suggestions';
import type { AnalyzeParams, Failure } from './daemon';

export interface SuggestParams extends Omit<AnalyzeParams, 'source'> {
  /** A file's path must be absolute. */
  request: SuggestionRequest;
}

/** Each `png` of the answer is in base64. */
export const SuggestRequest = new RequestType<SuggestParams, Suggestions<string>, Failure>('saliency/suggest');
