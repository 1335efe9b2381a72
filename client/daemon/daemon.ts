import { randomUUID } from 'node:crypto';
import type * as vscode from 'vscode';
import { ErrorCodes, ResponseError, type RequestParam, type RequestType } from 'vscode-jsonrpc';
import { SaliencyError } from '../../server/errors';
import {
  AnalyzeProgress,
  AnalyzeRequest,
  RenderRequest,
  type AnalyzeUpdate,
  type Failure,
  type RenderParams,
} from '../../server/protocol/messages';
import { decodeAnalysis, encodeSource, fromBase64 } from '../../server/protocol/wire';
import type { Options } from '../../server/saliency/choices';
import type { Analysis, Hooks, ImageSource } from '../../server/saliency/types';
import type { Connection } from './connection';

interface Call extends Omit<Hooks, 'signal'> {
  token?: vscode.CancellationToken;
}

/** A request outlives one death of the daemon. A second is most likely its own doing. */
const ATTEMPTS = 2;

/** The codes with which the library reports a lost connection, rather than the daemon's answer. */
const LOST: number[] = [
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
  ErrorCodes.MessageWriteError,
];

/** Owns the daemon's life: it starts with the first request, and again with the first one after it has gone. */
export class Daemon {
  private connection?: Promise<Connection>;

  constructor(private readonly log: vscode.LogOutputChannel) {}

  async analyze(source: ImageSource, options: Partial<Options> | undefined, call: Call): Promise<Analysis> {
    const progressToken = randomUUID();
    const params = { source: encodeSource(source), options, progressToken };
    const onUpdate = (update: AnalyzeUpdate) =>
      'firstScreen' in update ? call.onFirstScreen?.(decodeAnalysis(update.firstScreen)) : call.onProgress?.(update);
    const analysis = await this.attempt(call.token, async (connection) => {
      const listener = connection.onProgress(AnalyzeProgress, progressToken, onUpdate);
      return connection.sendRequest(AnalyzeRequest, params, call.token).finally(() => void listener.dispose());
    });
    return decodeAnalysis(analysis);
  }

  /** A PNG. */
  async render(source: ImageSource, params: Omit<RenderParams, 'source'>, token?: vscode.CancellationToken) {
    return fromBase64(await this.request(RenderRequest, { ...params, source: encodeSource(source) }, token));
  }

  request<P, R>(type: RequestType<P, R, Failure>, params: RequestParam<P>, token?: vscode.CancellationToken) {
    return this.attempt(token, (connection) => connection.sendRequest(type, params, token));
  }

  async stop(): Promise<void> {
    const stopping = this.connection;
    this.connection = undefined;
    // The library logs a failure to stop, and then kills the process.
    await stopping?.then((connection) => connection.dispose()).catch(() => {});
  }

  private async attempt<R>(
    token: vscode.CancellationToken | undefined,
    send: (connection: Connection) => Promise<R>,
  ): Promise<R> {
    for (let attempt = 1; ; attempt++) {
      const starting = (this.connection ??= this.start());
      try {
        return await send(await starting);
      } catch (error) {
        if (error instanceof ResponseError && !LOST.includes(error.code)) {
          const { kind } = (error.data ?? {}) as Partial<Failure>;
          throw kind ? new SaliencyError(kind, error.message) : error;
        }
        if (this.connection === starting) void this.stop();
        if (token?.isCancellationRequested) throw error;
        if (attempt === ATTEMPTS) {
          throw new SaliencyError('crash', 'The daemon stopped twice while it worked on this', { cause: error });
        }
      }
    }
  }

  private start(): Promise<Connection> {
    const forget = () => {
      if (this.connection === starting) this.connection = undefined;
    };
    const starting = import('./connection').then(async ({ Connection }) => {
      const connection = new Connection(this.log, forget);
      await connection.start();
      this.log.info(`Started the daemon as process ${connection.serverProcess?.pid}`);
      return connection;
    });
    starting.catch(forget);
    return starting;
  }
}
