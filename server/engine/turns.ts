import pLimit from 'p-limit';
import { raceSignal } from 'race-signal';
import type { Hooks, Progress } from '../../common/attention/analysis';

/** Lets one task at a time use the networks. Waiting callers get its progress too, since a download also delays them. */
export class Turns {
  private readonly queue = pLimit(1);
  private readonly audience = new Set<Hooks>();
  private progress?: Progress;

  async take<T>(given: Hooks, task: (hooks: Hooks) => Promise<T>): Promise<T> {
    const hooks = { ...given };
    this.audience.add(hooks);
    if (this.progress) hooks.onProgress?.(this.progress);
    const turn = this.queue(async () => {
      hooks.signal?.throwIfAborted();
      return task({ ...hooks, onProgress: this.announce }).finally(() => (this.progress = undefined));
    });
    return raceSignal(turn, hooks.signal).finally(() => this.audience.delete(hooks));
  }

  private readonly announce = (progress: Progress): void => {
    this.progress = progress;
    // The images of a batch share one listener.
    for (const listener of new Set([...this.audience].map(({ onProgress }) => onProgress))) listener?.(progress);
  };
}
