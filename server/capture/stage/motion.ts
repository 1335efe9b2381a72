import type { Activity } from './in-page/controls';
import type { Stage } from './stage';

/** How long the pixels must stay the same. An entrance that is drawn frame by frame may start with a delay. */
const SAME_MS = { frames: 1000, framesAfterScroll: 400, other: 100 };
/** Most scripts are done before the first look, which then costs nothing. */
const BETWEEN_LOOKS_MS = 120;

/** Tells from screenshots whether scripts that keep running still change what a page shows, on a canvas too. */
export class Motion {
  private started?: number;
  private lookedAt = 0;
  private last?: { pixels: Buffer; since: number };

  /** Motion that lasts `limitMs` is taken to be endless. */
  constructor(
    private readonly stage: Stage,
    private readonly limitMs: number,
  ) {}

  reset(): void {
    this.started = this.last = undefined;
  }

  async look({ animates, beat = 0 }: Activity, isAfterScroll: boolean): Promise<'moving' | 'still' | 'endless'> {
    const now = performance.now();
    if (this.started === undefined) this.started = this.lookedAt = now;
    if (now - this.lookedAt < BETWEEN_LOOKS_MS) return 'moving';
    const pixels = await this.stage.screenshot(true);
    this.lookedAt = performance.now();
    if (!this.last?.pixels.equals(pixels)) {
      const isEndless = this.last && now - this.started >= this.limitMs;
      this.last = { pixels, since: this.lookedAt };
      return isEndless ? 'endless' : 'moving';
    }
    const frames = isAfterScroll ? SAME_MS.framesAfterScroll : SAME_MS.frames;
    return now - this.last.since >= Math.max(animates ? frames : 0, beat + SAME_MS.other) ? 'still' : 'moving';
  }
}
