import { randomUUID } from 'node:crypto';
import type * as vscode from 'vscode';
import { ErrorCodes, ResponseError, type RequestParam, type RequestType } from 'vscode-jsonrpc';
import type { Analysis, Hooks, ImageSource } from '../../common/attention/analysis';
import { SaliencyError } from '../../common/base/errors';
import type { Options } from '../../common/models/options';
import {
  AnalyzeProgress,
  AnalyzeRequest,
  CompareRequest,
  ReleaseRequest,
  RenderRequest,
  WarmRequest,
  type AnalyzeUpdate,
  type Failure,
  type RenderParams,
} from '../../common/protocol/daemon';
import { fromResponseError } from '../../common/protocol/failures';
import { createWire } from '../../common/protocol/wire';
import type { Connection } from './connection';
import { Holds } from './holds';

export const wire = createWire(Buffer);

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
  /** The browser is closed once no request and no page view holds it. */
  readonly browser = new Holds(() => {
    // If this fails, the daemon has gone, and its browser with it.
    this.connection?.then((connection) => connection.sendRequest(ReleaseRequest, {})).catch(() => {});
  });
  private connection?: Promise<Connection>;
  private readonly warmed = new WeakSet<Promise<Connection>>();

  constructor(private readonly log: vscode.LogOutputChannel) {}

  /** Starts the daemon and loads the model, unless it has run one. It downloads nothing, and a failure can wait. */
  warm(options: Partial<Options>): void {
    const starting = (this.connection ??= this.start());
    if (this.warmed.has(starting)) return;
    this.warmed.add(starting);
    starting.then((connection) => connection.sendRequest(WarmRequest, { options })).catch(() => {});
  }

  async analyze(source: ImageSource, options: Partial<Options> | undefined, call: Call): Promise<Analysis> {
    return wire.decodeAnalysis(await this.follow(AnalyzeRequest, { source: wire.encodeSource(source), options }, call));
  }

  /** The analyses before and after. The view measures its regions itself, since they change as the user drags them. */
  async compare(earlier: ImageSource, later: ImageSource, options: Partial<Options>, call: Call): Promise<Analysis[]> {
    const images = { before: wire.encodeSource(earlier), after: wire.encodeSource(later) };
    const { before, after } = await this.follow(
      CompareRequest,
      { ...images, options, regions: { before: [], after: [] } },
      call,
    );
    return [before, after].map(wire.decodeAnalysis);
  }

  /** A PNG. */
  async render(source: ImageSource, params: Omit<RenderParams, 'source'>, token?: vscode.CancellationToken) {
    return wire.fromBase64(await this.request(RenderRequest, { ...params, source: wire.encodeSource(source) }, token));
  }

  request<P, R>(type: RequestType<P, R, Failure>, params: RequestParam<P>, token?: vscode.CancellationToken) {
    return this.send(token, (connection) => connection.sendRequest(type, params, token));
  }

  async stop(): Promise<void> {
    const stopping = this.connection;
    this.connection = undefined;
    // The library logs a failure to stop, and then kills the process.
    await stopping?.then((connection) => connection.dispose()).catch(() => {});
  }

  /** Sends a request, and passes its progress on. */
  follow<P, R>(type: RequestType<P, R, Failure>, params: P, call: Call): Promise<R> {
    const progressToken = randomUUID();
    const onUpdate = (update: AnalyzeUpdate) =>
      'firstScreen' in update
        ? call.onFirstScreen?.(wire.decodeAnalysis(update.firstScreen))
        : call.onProgress?.(update);
    return this.send(call.token, async (connection) => {
      const listener = connection.onProgress(AnalyzeProgress, progressToken, onUpdate);
      const response = connection.sendRequest<R>(type.method, { ...params, progressToken }, call.token);
      if (this.connection) this.warmed.add(this.connection);
      return response.finally(() => void listener.dispose());
    });
  }

  private send<R>(token: vscode.CancellationToken | undefined, send: (connection: Connection) => Promise<R>) {
    return this.attempt(token, send).finally(this.browser.hold());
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
        if (error instanceof ResponseError && !LOST.includes(error.code)) throw fromResponseError(error);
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
