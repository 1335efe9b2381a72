import pLimit from 'p-limit';
import { SaliencyError } from '../../../common/base/errors';
import { WorkerProcess, type RunningJob } from './worker-process';

const isCrash = (error: unknown): error is SaliencyError => error instanceof SaliencyError && error.kind === 'crash';

/** Keeps a worker at hand, and gives the jobs of one that dies a second try. */
export class Supervisor {
  log: (line: string) => void = console.error;
  private environment: NodeJS.ProcessEnv = {};
  private current = this.spawn();
  private readonly secondTries = pLimit(1);

  /** Absent from a crash until the next job. */
  get worker(): WorkerProcess | undefined {
    return this.current.alive ? this.current : undefined;
  }

  /** Replaces the worker with one that has these extra variables. */
  restartWith(environment: NodeJS.ProcessEnv): void {
    this.environment = environment;
    this.current.stop();
    this.current = this.spawn();
  }

  /** Second tries run alone, so that only the job at fault fails. `input` names its file or page. */
  async run(job: RunningJob, input: string): Promise<unknown> {
    await this.secondTries(() => undefined);
    try {
      return await this.attempt(job);
    } catch (error) {
      if (!isCrash(error)) throw error;
    }
    return this.secondTries(() => this.attempt(job)).catch((error: unknown) => {
      throw isCrash(error)
        ? new SaliencyError('crash', `${input}: the worker crashed twice on this input (${error.message})`)
        : error;
    });
  }

  private attempt(job: RunningJob): Promise<unknown> {
    if (!this.current.alive) this.current = this.spawn();
    return this.current.run(job);
  }

  private spawn(): WorkerProcess {
    return new WorkerProcess(this.environment, (line) => this.log(line));
  }
}
