import pLimit from 'p-limit';
import { SaliencyError } from '../../../common/base/errors';
import type { DeviceChoice } from './device';
import { WorkerProcess, type RunningJob } from './worker-process';

type Request = Omit<RunningJob, 'settings'>;

const isCrash = (error: unknown): error is SaliencyError => error instanceof SaliencyError && error.kind === 'crash';

/** Keeps a worker at hand, and gives the jobs of one that dies a second try. */
export class Supervisor {
  log: (line: string) => void = console.error;
  private environment: NodeJS.ProcessEnv = {};
  private devices?: DeviceChoice;
  private running = 0;
  private current = this.spawn();
  private readonly secondTries = pLimit(1);

  /** Absent from a crash until the next job. */
  get worker(): WorkerProcess | undefined {
    return this.current.alive ? this.current : undefined;
  }

  /** Sets the engine's settings, and replaces the worker if it needs extra variables. */
  configure(devices: DeviceChoice, environment: NodeJS.ProcessEnv = {}): void {
    this.devices = devices;
    if (Object.keys(environment).length === 0) return;
    this.environment = environment;
    this.current.stop();
    this.current = this.spawn();
  }

  /** Second tries run alone and on the CPU, so that only the job at fault fails. `input` names its file or page. */
  async run(job: Request, input: string): Promise<unknown> {
    const devices = this.devices!;
    await this.secondTries(() => undefined);
    let crash: SaliencyError;
    try {
      return await this.attempt(job);
    } catch (error) {
      if (!isCrash(error)) throw error;
      crash = error;
    }
    const wasOnGpu = devices.leaveGpu();
    const result = await this.secondTries(() => this.attempt(job)).catch((error: unknown) => {
      throw isCrash(error)
        ? new SaliencyError('crash', `${input}: the worker crashed twice on this input (${error.message})`)
        : error;
    });
    // The CPU has managed the same input, so the GPU was at fault.
    if (wasOnGpu) await devices.remember({ useGpu: false, reason: `it crashed the worker (${crash.message})` });
    return result;
  }

  private async attempt(job: Request): Promise<unknown> {
    if (!this.current.alive) this.current = this.spawn();
    this.running++;
    this.devices!.scheduleTrial(false);
    try {
      return await this.current.run({ ...job, settings: this.devices!.settings });
    } finally {
      this.devices!.scheduleTrial(--this.running === 0 && Boolean(this.current.health?.hasWeights));
    }
  }

  private spawn(): WorkerProcess {
    return new WorkerProcess(this.environment, (line) => this.log(line));
  }
}
