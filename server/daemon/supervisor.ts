import { SaliencyError } from '../errors';
import { WorkerProcess, type Job } from './worker-process';

const isCrash = (error: unknown): error is SaliencyError => error instanceof SaliencyError && error.kind === 'crash';

/** Keeps a worker at hand, and gives the jobs of one that dies a second try. */
export class Supervisor {
  log: (line: string) => void = console.error;
  private environment: NodeJS.ProcessEnv = {};
  private current = this.spawn();
  private secondTries: Promise<unknown> = Promise.resolve();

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

  /** Second tries run alone, so that only the job at fault fails. `subject` names its file or page. */
  async run(job: Job, subject: string): Promise<unknown> {
    await this.secondTries;
    try {
      return await this.attempt(job);
    } catch (error) {
      if (!isCrash(error)) throw error;
    }
    const secondTry = this.secondTries.then(() => this.attempt(job));
    this.secondTries = secondTry.catch(() => {});
    return secondTry.catch((error: unknown) => {
      throw isCrash(error)
        ? new SaliencyError('crash', `${subject}: the worker crashed twice on this input (${error.message})`)
        : error;
    });
  }

  private attempt(job: Job): Promise<unknown> {
    if (!this.current.alive) this.current = this.spawn();
    return this.current.run(job);
  }

  private spawn(): WorkerProcess {
    return new WorkerProcess(this.environment, (line) => this.log(line));
  }
}
