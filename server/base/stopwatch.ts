/** Times one image's own work, without its waits for a turn or for a model to load. */
export class Stopwatch {
  private readonly start = performance.now();
  private skipped = 0;

  get ms(): number {
    return performance.now() - this.start - this.skipped;
  }

  /** Stops the watch, and gives the function that starts it again. */
  pause(): () => void {
    const paused = performance.now();
    return () => void (this.skipped += performance.now() - paused);
  }

  without<T>(wait: () => Promise<T>): Promise<T> {
    const resume = this.pause();
    return wait().finally(resume);
  }
}
