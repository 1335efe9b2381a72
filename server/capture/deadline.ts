/** The share of the time-out that is kept for the screenshot of a page that never comes to rest, and its least length. */
const RESERVE = 0.2;
const LEAST_RESERVE_MS = 1500;

/** One time-out for all the steps of a capture. */
export class Deadline {
  /** What is being waited for, as an error would name it. */
  step = () => 'the page to load';
  hasPassed = false;
  private end = 0;
  private timer: NodeJS.Timeout | undefined;
  private expire: (() => void) | undefined;

  constructor(readonly seconds: number) {}

  /** How long a wait may still take, in milliseconds. */
  get patience(): number {
    return Math.max(0, this.end - performance.now() - Math.max(LEAST_RESERVE_MS, RESERVE * this.seconds * 1000));
  }

  /** Rejects when time is up, even where the work never yields. Time between two runs does not count. */
  run<T>(work: () => Promise<T>): Promise<T> {
    this.end = performance.now() + this.seconds * 1000;
    const expired = new Promise<never>((_, reject) => (this.expire = () => reject(new Error('timed out'))));
    this.extend(0);
    return Promise.race([work(), expired]).finally(() => {
      clearTimeout(this.timer);
      this.expire = undefined;
    });
  }

  extend(ms: number): void {
    const { expire } = this;
    if (!expire) return;
    this.end += ms;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => ((this.hasPassed = true), expire()), this.end - performance.now());
  }
}
