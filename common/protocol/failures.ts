import { ErrorCodes, ResponseError, type CancellationToken } from 'vscode-jsonrpc';
import { messageOf, SaliencyError } from '../base/errors';
import type { Failure } from './daemon';

/** How errors and cancellations cross a JSON-RPC connection. */

/** The Language Server Protocol's code for a request that was understood and failed. */
const REQUEST_FAILED = -32803;

export function toResponseError(error: unknown): ResponseError<Partial<Failure>> {
  return error instanceof SaliencyError
    ? new ResponseError(REQUEST_FAILED, error.message, { kind: error.kind, option: error.option })
    : new ResponseError(ErrorCodes.InternalError, messageOf(error));
}

export function fromResponseError(error: unknown): unknown {
  const { kind, option } = ((error instanceof ResponseError && error.data) || {}) as Partial<Failure>;
  return kind ? new SaliencyError(kind, messageOf(error), { option }) : error;
}

export function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  else token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}
