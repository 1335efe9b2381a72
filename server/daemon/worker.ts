import { messageOf, SaliencyError } from '../errors';
import { encodeAnalysis } from '../protocol/wire';
import { Engine } from '../saliency/engine';
import type { FromWorker, ToWorker } from './channel';
import { jobs, Tools } from './jobs';

/** The process that computes. Whatever it prints goes to the client's log. */

const running = new Map<number, AbortController>();
let tools: Tools | undefined;

function send(message: FromWorker): void {
  // A send fails only if the daemon has gone, and then this process is about to follow.
  process.send?.(message, () => {});
}

function sendHealth(): void {
  const { cachedResults = 0, backend } = tools?.engine ?? {};
  send({ type: 'health', health: { memory: process.memoryUsage.rss(), cachedResults, backend } });
}

async function run({ id, name, params, settings }: Extract<ToWorker, { type: 'run' }>): Promise<FromWorker> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    tools ??= new Tools(new Engine(settings, console.log));
    const result = await jobs[name](params as never, tools, {
      signal: controller.signal,
      onProgress: (update) => send({ type: 'update', id, update }),
      onFirstScreen: (analysis) => send({ type: 'update', id, update: { firstScreen: encodeAnalysis(analysis) } }),
    });
    return { type: 'done', id, result };
  } catch (error) {
    const kind = error instanceof SaliencyError ? error.kind : undefined;
    if (!kind && !controller.signal.aborted) console.error(error);
    return { type: 'failed', id, message: messageOf(error), kind };
  } finally {
    running.delete(id);
    sendHealth();
  }
}

function exit(): void {
  // Earlier listeners close the browser. Node would then wait for native work in progress, however long it takes.
  process.on('exit', () => process.kill(process.pid, 'SIGKILL'));
  process.exit();
}

process.on('message', (message: ToWorker) => {
  if (message.type === 'run') void run(message).then(send);
  else running.get(message.id)?.abort();
});
process.on('disconnect', exit);
sendHealth();
