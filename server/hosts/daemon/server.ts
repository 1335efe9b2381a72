import { raceSignal } from 'race-signal';
import {
  createConnection,
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type ProgressToken,
} from 'vscode-languageserver/node';
import type { ZodMiniType } from 'zod/mini';
import { messageOf } from '../../../common/base/errors';
import { validate } from '../../../common/base/validate';
import { settingsSchema } from '../../../common/models/schemas';
import { AnalyzeProgress, StatusRequest, type AnalyzeUpdate, type Failure } from '../../../common/protocol/daemon';
import { signalOf, toResponseError } from '../../../common/protocol/failures';
import { name, version } from '../../../package.json';
import { DeviceChoice } from './device';
import { addRoutes } from './routes';
import type { Supervisor } from './supervisor';

/** Speaks JSON-RPC on the transport that the command line names. It computes nothing, so it always answers at once. */
export function serve(supervisor: Supervisor): void {
  const connection = createConnection();
  let initialized = false;
  let pending = 0;
  let requests = 0;

  supervisor.log = (line) => connection.console.info(line);
  // The library itself exits when stdin closes or the client's process has gone.
  process.on('disconnect', () => process.exit());

  connection.onInitialize(async ({ initializationOptions }) => {
    const chosen = parse(settingsSchema, initializationOptions ?? {}, 'initializationOptions');
    const needs = chosen.runtime === 'tensorflow' ? (await import('../../api/tensorflow')).tensorflowEnvironment() : {};
    supervisor.configure(new DeviceChoice(chosen, supervisor.log), needs);
    initialized = true;
    return { capabilities: {}, serverInfo: { name, version } };
  });

  connection.onRequest(StatusRequest, () => {
    const { pid, health } = supervisor.worker ?? {};
    const memory = process.memoryUsage.rss() + (health?.memory ?? 0);
    return {
      pid: process.pid,
      workerPid: pid,
      pending,
      cachedResults: health?.cachedResults ?? 0,
      backend: health?.backend,
      memory,
    };
  });

  addRoutes(({ request, job, schema, queue, nameOf }) => {
    connection.onRequest(request.method, async (raw: unknown, token: CancellationToken) => {
      if (!initialized) throw new ResponseError(ErrorCodes.ServerNotInitialized, 'Send "initialize" first');
      const params = parse(schema, raw ?? {}, request.method);
      const { progressToken } = params as { progressToken?: ProgressToken };
      const signal = signalOf(token);
      const onUpdate = (update: AnalyzeUpdate) => {
        if (progressToken !== undefined && !signal.aborted)
          void connection.sendProgress(AnalyzeProgress, progressToken, update);
      };
      const running = { name: job, params, signal, onUpdate };
      pending++;
      try {
        // The newest request goes first, since it is what the user now looks at.
        const result = queue(params).add(() => supervisor.run(running, nameOf(params)), { priority: ++requests });
        // A cancellation is answered at once, though the job keeps its place until the worker has let go of it.
        return await raceSignal(result, signal);
      } catch (error) {
        throw signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled') : toResponseError(error);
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
