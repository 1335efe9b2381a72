import { fork, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { SaliencyError } from '../errors';
import { packagePath } from '../paths';
import type { AnalyzeUpdate } from '../protocol/messages';
import type { EngineSettings } from '../saliency/choices';
import type { FromWorker, Health, JobName, ToWorker } from './channel';

/** A native decoder cannot be interrupted, so a worker that ignores a cancellation for this long is ended. */
const GRACE_MS = 20_000;

export interface Job {
  name: JobName;
  params: unknown;
  settings: EngineSettings;
  signal: AbortSignal;
  onUpdate: (update: AnalyzeUpdate) => void;
}

interface Running extends Job {
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

/** The life of one worker. When it ends, its jobs fail with the kind `crash`. */
export class WorkerProcess {
  alive = true;
  health?: Health;
  private readonly child: ChildProcess;
  private readonly running = new Map<number, Running>();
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
      for (const job of this.running.values()) job.reject(new SaliencyError('crash', cause));
    };
    this.child.on('message', (message: FromWorker) => this.receive(message));
    this.child.on('exit', (code, signal) => end(signal ?? `exit status ${code}`));
    this.child.on('error', (error) => end(error.message));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** Settles when the worker is done with the job, which may be a while after a cancellation. */
  async run(job: Job): Promise<unknown> {
    const { name, params, settings, signal } = job;
    signal.throwIfAborted();
    const id = ++this.lastId;
    let deadline: NodeJS.Timeout | undefined;
    const cancel = () => {
      this.send({ type: 'cancel', id });
      deadline = setTimeout(() => this.stop(), GRACE_MS);
    };
    signal.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.running.set(id, { ...job, resolve, reject });
        this.send({ type: 'run', id, name, params, settings });
      });
    } finally {
      this.running.delete(id);
      signal.removeEventListener('abort', cancel);
      clearTimeout(deadline);
    }
  }

  stop(): void {
    this.alive = false;
    this.child.kill('SIGKILL');
  }

  private send(message: ToWorker): void {
    // A send fails only if the worker has gone, and its exit tells why.
    this.child.send(message, () => {});
  }

  private receive(message: FromWorker): void {
    if (message.type === 'health') {
      this.health = message.health;
      return;
    }
    const job = this.running.get(message.id);
    if (message.type === 'update') job?.onUpdate(message.update);
    else if (message.type === 'done') job?.resolve(message.result);
    else job?.reject(message.kind ? new SaliencyError(message.kind, message.message) : new Error(message.message));
  }
}
