import { messageOf } from '../../../common/base/errors';
import type { EngineSettings } from '../../../common/models/options';
import { mayHaveGpu, readGpuVerdict, rememberGpuVerdict, type GpuVerdict } from '../../api/gpu-verdict';
import { WorkerProcess } from './worker-process';

/** How long the daemon must have been idle before it tries the GPU, so that the trial neither delays nor meets other work. */
const IDLE_MS = 3000;
const TRIAL_MS = 60_000;

/** Decides which device the daemon's workers use. `auto` is the CPU until a trial has shown that the GPU is faster. */
export class DeviceChoice {
  private device: EngineSettings['device'];
  private untried: boolean;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly chosen: EngineSettings,
    private readonly log: (line: string) => void,
  ) {
    const isOpen = chosen.device === 'auto' && chosen.runtime === 'onnx' && chosen.precision !== 'int8';
    const verdict = isOpen ? readGpuVerdict() : undefined;
    if (verdict) this.tell(verdict);
    this.device = verdict?.useGpu ? 'gpu' : chosen.device;
    this.untried = isOpen && !verdict && mayHaveGpu();
  }

  get settings(): EngineSettings {
    return { ...this.chosen, device: this.device };
  }

  /** After a crash. Answers whether the worker could have been on a GPU. */
  leaveGpu(): boolean {
    const mayUseGpu = this.device === 'gpu' || (this.device === 'auto' && this.chosen.runtime === 'tensorflow');
    if (mayUseGpu) this.device = 'cpu';
    return mayUseGpu;
  }

  remember(verdict: GpuVerdict): Promise<void> {
    this.tell(verdict);
    return rememberGpuVerdict(verdict);
  }

  /** Called as each job starts and ends. `isIdle` means that none is running, and that the weights are at hand. */
  scheduleTrial(isIdle: boolean): void {
    clearTimeout(this.timer);
    if (isIdle && this.untried) this.timer = setTimeout(() => void this.runTrial(), IDLE_MS);
  }

  /** In a worker of its own, since a GPU's driver may crash or hang it. A GPU that wins is used from the next start on. */
  private async runTrial(): Promise<void> {
    this.untried = false;
    const worker = new WorkerProcess({}, this.log);
    const job = { name: 'tryGpu', params: {}, settings: this.settings } as const;
    const verdict = await worker
      .run({ ...job, signal: AbortSignal.timeout(TRIAL_MS), onUpdate: () => undefined })
      .catch((error: unknown) => ({ useGpu: false, reason: `its trial crashed or hung (${messageOf(error)})` }));
    worker.stop();
    await this.remember(verdict as GpuVerdict);
  }

  private tell({ useGpu, reason }: GpuVerdict): void {
    this.log(`The GPU is ${useGpu ? 'worth using' : 'not used'}: ${reason}`);
  }
}
