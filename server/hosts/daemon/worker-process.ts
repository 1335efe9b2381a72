import { fork, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import {
  CancellationTokenSource,
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type MessageConnection,
} from 'vscode-jsonrpc/node';
import { SaliencyError } from '../../../common/base/errors';
import type { AnalyzeUpdate } from '../../../common/protocol/daemon';
import { fromResponseError } from '../../../common/protocol/failures';
import { packagePath } from '../../base/paths';
import { HealthReport, JobProgress, RunJob, type Health, type Job } from './channel';

/** A native decoder cannot be interrupted, so a worker that ignores a cancellation for this long is ended. */
const GRACE_MS = 20_000;

export interface RunningJob extends Job {
  signal: AbortSignal;
  onUpdate: (update: AnalyzeUpdate) => void;
}

/** The life of one worker. When it ends, its jobs fail with the kind `crash`. */
export class WorkerProcess {
  alive = true;
  health?: Health;
  private readonly child: ChildProcess;
  private readonly connection: MessageConnection;
  private crash?: SaliencyError;
  private lastId = 0;

  constructor(environment: NodeJS.ProcessEnv, log: (line: string) => void) {
    this.child = fork(packagePath('dist', 'worker.js'), {
      // Left alone, glibc's arenas and V8's young generation each grow by about 40 MB and never shrink.
      env: { MALLOC_ARENA_MAX: '2', ...process.env, ...environment },
      execArgv: ['--max-semi-space-size=4'],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const input of [this.child.stdout, this.child.stderr]) if (input) createInterface({ input }).on('line', log);
    const end = (cause: string) => {
      if (this.alive) log(`The worker ended: ${cause}`);
      this.stop();
      this.crash ??= new SaliencyError('crash', cause);
      this.connection.dispose();
    };
    this.connection = createMessageConnection(new IPCMessageReader(this.child), new IPCMessageWriter(this.child));
    this.connection.onNotification(HealthReport, (health) => void (this.health = health));
    this.connection.listen();
    this.child.on('exit', (code, signal) => end(signal ?? `exit status ${code}`));
    this.child.on('error', (error) => end(error.message));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** Settles when the worker is done with the job, which may be a while after a cancellation. */
  async run({ signal, onUpdate, ...job }: RunningJob): Promise<unknown> {
    signal.throwIfAborted();
    const id = ++this.lastId;
    const cancellation = new CancellationTokenSource();
    let deadline: NodeJS.Timeout | undefined;
    const cancel = () => {
      cancellation.cancel();
      deadline = setTimeout(() => this.stop(), GRACE_MS);
    };
    signal.addEventListener('abort', cancel);
    const updates = this.connection.onProgress(JobProgress, id, onUpdate);
    try {
      return await this.connection.sendRequest(RunJob, { ...job, id }, cancellation.token);
    } catch (error) {
      throw this.crash ?? fromResponseError(error);
    } finally {
      updates.dispose();
      signal.removeEventListener('abort', cancel);
      clearTimeout(deadline);
    }
  }

  stop(): void {
    this.alive = false;
    this.child.kill('SIGKILL');
  }
}
