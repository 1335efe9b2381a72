import { Queue } from '../queue';
import type { Hooks, Progress } from './types';

/** One job at a time has the networks. Those that wait see its progress, since a download holds them up too. */
export class Turns {
  private readonly queue = new Queue(1, 'oldest');
  private readonly audience = new Set<Hooks>();
  private progress?: Progress;

  async take<T>(given: Hooks, job: (hooks: Hooks) => Promise<T>): Promise<T> {
    const hooks = { ...given };
    this.audience.add(hooks);
    if (this.progress) hooks.onProgress?.(this.progress);
    const run = () => job({ ...hooks, onProgress: this.announce }).finally(() => (this.progress = undefined));
    return this.queue.run(run, hooks.signal).finally(() => this.audience.delete(hooks));
  }

  private readonly announce = (progress: Progress): void => {
    this.progress = progress;
    // The images of a batch share one listener.
    for (const listener of new Set([...this.audience].map(({ onProgress }) => onProgress))) listener?.(progress);
  };
}
