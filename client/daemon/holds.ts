/** Long enough for the next save's checks, or a look at another tab, to find the browser still running. */
const LINGER_MS = 10_000;

/** Counts those who need something, and lets it go a little after the last of them. */
export class Holds {
  private count = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly release: () => void) {}

  /** Call the result once, to let go. */
  hold(): () => void {
    this.count++;
    clearTimeout(this.timer);
    return () => {
      if (--this.count === 0) this.timer = setTimeout(this.release, LINGER_MS);
    };
  }
}
