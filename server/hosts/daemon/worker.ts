import { setTimeout as sleep } from 'node:timers/promises';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-jsonrpc/node';
import { SaliencyError } from '../../../common/base/errors';
import type { AnalyzeUpdate } from '../../../common/protocol/daemon';
import { signalOf, toResponseError } from '../../../common/protocol/failures';
import { createServices, Services } from '../../api/services';
import { HealthReport, JobProgress, RunJob } from './channel';
import { jobs, wire } from './jobs';

/** The process that computes. Whatever it prints goes to the client's log. */

const CLOSING_MS = 5000;

const connection = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));
let services: Services | undefined;

function reportHealth(): void {
  const { cachedResults = 0, backend, hasWeights = false } = services?.engine ?? {};
  void connection.sendNotification(HealthReport, {
    memory: process.memoryUsage.rss(),
    cachedResults,
    backend,
    hasWeights,
  });
}

connection.onRequest(RunJob, async ({ id, name, params, settings }, token) => {
  const signal = signalOf(token);
  const send = (update: AnalyzeUpdate) => void connection.sendProgress(JobProgress, id, update);
  try {
    services ??= createServices(settings, console.log);
    return await jobs[name](params as never, services, {
      signal,
      onProgress: send,
      onFirstScreen: (analysis) => send({ firstScreen: wire.encodeAnalysis(analysis) }),
    });
  } catch (error) {
    if (!(error instanceof SaliencyError) && !signal.aborted) console.error(error);
    throw toResponseError(error);
  } finally {
    reportHealth();
  }
});

process.on('disconnect', () => {
  // A browser that is killed leaves files behind, so it gets a moment to close.
  void Promise.race([services?.closeBrowsers(), sleep(CLOSING_MS)]).finally(() => {
    // Node would wait for native work in progress, however long it takes.
    process.on('exit', () => process.kill(process.pid, 'SIGKILL'));
    process.exit();
  });
});
connection.listen();
reportHealth();
