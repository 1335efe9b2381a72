import { setTimeout as sleep } from 'node:timers/promises';
import type { Note } from '../../../common/base/notes';
import type { Activity } from './in-page/controls';
import { Motion } from './motion';
import { nameOf, type Requests } from './requests';
import type { Stage } from './stage';

/** A script that has an answer needs about this long to show it. */
const QUIET_MS = 30;
const POLL_MS = 15;
const SLOW_POLL_MS = 100;
/** A request that takes longer may be a long poll, which ends only when there is news. */
const REQUEST_MS = 15_000;
const ASSETS_MS = 10_000;
/** How long a spinner is watched on a page with sockets or repeating timers, and on one whose scripts have no plans. */
const SIGN_MS = { listening: 10_000, idle: 2000 };
/** What moves for longer than this is a ticker or a carousel, and no entrance. */
const MOTION_MS = 5000;
/** The same for a further screenful, and for one of a page that is known to move for ever. */
const LATER_MOTION_MS = { usual: 2500, restless: 700 };

/** Waits until a page has loaded and stands still. What it has once given up on does not hold it up again. */
export class Rest {
  private readonly given = new Map<string, Note>();

  /** `patience` tells how much longer a wait may take, in milliseconds. */
  constructor(
    private readonly stage: Stage,
    private readonly requests: Requests,
    private readonly patience: () => number,
  ) {}

  /** What was still going on when a wait ended. */
  get notes(): Note[] {
    return [...this.given.values()];
  }

  async wait(isAfterScroll = false): Promise<void> {
    const started = performance.now();
    const laterMs = this.given.has('motion') ? LATER_MOTION_MS.restless : LATER_MOTION_MS.usual;
    const motion = new Motion(this.stage, isAfterScroll ? laterMs : MOTION_MS);
    let last = { changes: NaN, at: started };
    if (isAfterScroll) await this.stage.draw();
    for (; ; await sleep(performance.now() - started < 500 ? POLL_MS : SLOW_POLL_MS)) {
      const activity = joined(await this.stage.callAll('activity'));
      const now = performance.now();
      const hasChanged = activity.changes !== last.changes;
      const isActive = (hasChanged && !Number.isNaN(last.changes)) || activity.animates || activity.beat;
      if (hasChanged) last = { changes: activity.changes, at: now };

      const loading = await this.isLoading(activity, now - started);
      if (loading || (activity.isDue && this.patience() && now - started < MOTION_MS)) motion.reset();
      else if (isActive) {
        const state = await motion.look(activity, isAfterScroll);
        if (state === 'still') return;
        if (state === 'endless' || !this.patience()) return this.note('motion', 'The page never stood still, so it was captured while it moved.');
      } else if (!activity.hasScripts || now - Math.max(last.at, this.requests.lastEnd) >= QUIET_MS) {
        return;
      }
    }
  }

  /** Whether there is something to wait for. What takes too long gets a note instead. */
  private async isLoading({ sign, lacksAssets, expects, listens, animates }: Activity, waited: number): Promise<boolean> {
    const [request] = this.requests.pending;
    const limits = [
      sign && (expects || request ? Infinity : listens || animates ? SIGN_MS.listening : SIGN_MS.idle),
      request && (this.requests.pending.some(isData) ? REQUEST_MS : ASSETS_MS),
      lacksAssets && !this.given.has('loading') && ASSETS_MS,
    ].map((ms) => Number(ms) || 0);
    if (!limits.some(Boolean)) return false;
    if (waited < Math.max(...limits) && this.patience()) return true;

    const cause = request ? `${nameOf(request)} had not answered` : sign ? `it still showed ${sign}` : 'fonts or pictures had not loaded';
    this.note(request || !sign ? 'loading' : 'sign', `The page was captured although ${cause} after ${Math.round(waited / 1000)} s.`);
    this.requests.giveUp();
    await this.stage.callAll('excuse');
    return false;
  }

  private note(cause: 'loading' | 'sign' | 'motion', message: string): void {
    if (!this.given.has(cause)) this.given.set(cause, { kind: cause === 'motion' ? 'never-still' : 'still-loading', message });
  }
}

const isData = (request: { resourceType(): string }) => !['image', 'font'].includes(request.resourceType());

function joined(documents: Activity[]): Activity {
  const some = (name: keyof Activity) => documents.some((each) => each[name]);
  return {
    changes: documents.reduce((sum, { changes }) => sum + changes, 0),
    beat: Math.max(...documents.map(({ beat = 0 }) => beat)),
    sign: documents.find(({ sign }) => sign)?.sign,
    hasScripts: some('hasScripts'),
    lacksAssets: some('lacksAssets'),
    isDue: some('isDue'),
    expects: some('expects'),
    listens: some('listens'),
    animates: some('animates'),
  };
}
