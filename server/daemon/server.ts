import {
  createConnection,
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type ProgressToken,
} from 'vscode-languageserver/node';
import type { ZodMiniType } from 'zod/mini';
import { name, version } from '../../package.json';
import { messageOf, SaliencyError } from '../errors';
import { AnalyzeProgress, StatusRequest, type AnalyzeUpdate, type Failure } from '../protocol/messages';
import type { EngineSettings } from '../saliency/choices';
import { settingsSchema, validate } from '../saliency/options';
import { addRoutes } from './routes';
import type { Supervisor } from './supervisor';

/** Speaks JSON-RPC on the transport that the command line names. It computes nothing, so it always answers at once. */
export function serve(supervisor: Supervisor): void {
  const connection = createConnection();
  let settings: EngineSettings | undefined;
  let pending = 0;

  supervisor.log = (line) => connection.console.info(line);
  // The library itself exits when stdin closes or the client's process has gone.
  process.on('disconnect', () => process.exit());

  connection.onInitialize(async ({ initializationOptions }) => {
    const chosen = parse(settingsSchema, initializationOptions ?? {}, 'initializationOptions');
    if (chosen.runtime === 'tensorflow') {
      const { tensorflowEnvironment } = await import('../runtimes/tensorflow-install');
      supervisor.restartWith(tensorflowEnvironment());
    }
    settings = chosen;
    return { capabilities: {}, serverInfo: { name, version } };
  });

  connection.onRequest(StatusRequest, () => {
    const { pid, health } = supervisor.worker ?? {};
    const memory = process.memoryUsage.rss() + (health?.memory ?? 0);
    return { pid: process.pid, workerPid: pid, pending, cachedResults: 0, ...health, memory };
  });

  addRoutes(({ request, job, schema, queue, subject }) => {
    connection.onRequest(request.method, async (raw: unknown, token: CancellationToken) => {
      if (!settings) throw new ResponseError(ErrorCodes.ServerNotInitialized, 'Send "initialize" first');
      const params = parse(schema, raw, request.method);
      const { progressToken } = params as { progressToken?: ProgressToken };
      const fixed = { name: job, params, settings };
      pending++;
      try {
        return await cancellable(token, (signal) => {
          const onUpdate = (update: AnalyzeUpdate) => {
            if (progressToken === undefined || signal.aborted) return;
            void connection.sendProgress(AnalyzeProgress, progressToken, update);
          };
          return queue(params).run(() => supervisor.run({ ...fixed, signal, onUpdate }, subject(params)), signal);
        });
      } finally {
        pending--;
      }
    });
  });

  connection.listen();
}

function parse<T>(schema: ZodMiniType<T>, value: unknown, subject: string): T {
  try {
    return validate(schema, value, subject);
  } catch (error) {
    throw new ResponseError<Failure>(ErrorCodes.InvalidParams, messageOf(error), { kind: 'input' });
  }
}

/** Answers a cancellation without waiting for the task to notice it, and turns failures into JSON-RPC's. */
function cancellable(token: CancellationToken, task: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const controller = new AbortController();
    const cancel = () => {
      reject(new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled'));
      controller.abort();
    };
    if (token.isCancellationRequested) return cancel();
    token.onCancellationRequested(cancel);
    task(controller.signal).then(resolve, (error: unknown) =>
      reject(
        error instanceof SaliencyError
          ? new ResponseError<Failure>(LSPErrorCodes.RequestFailed, error.message, { kind: error.kind })
          : new ResponseError(ErrorCodes.InternalError, messageOf(error)),
      ),
    );
  });
}
