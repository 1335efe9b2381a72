import type { Page } from 'playwright-core';
import { raceSignal } from 'race-signal';
import { SaliencyError } from '../../common/base/errors';
import { noted, notesOf, type Note } from '../../common/base/notes';
import { isSamePage, pageName, withoutSecrets } from '../../common/pages/addresses';
import { explainNetworkFault, firstLine, wasCutByNavigation } from './base/faults';
import { guardFiles, trustDevServer } from './context';
import { Deadline } from './deadline';
import type { Inputs, Whereabouts } from './inputs';
import { click, Hider, waitForMatch } from './preparation';
import { CAPTURE_CSS, takeSnapshot, type Snapshot } from './snapshot';
import { Rest } from './stage/rest';
import { Stage } from './stage/stage';
import { Visit } from './visit';

export interface CaptureExtras extends Whereabouts {
  /** Elements to measure, whether or not they are among those listed. */
  selectors?: string[];
  signal?: AbortSignal;
}

/** How long a script gets to add an element that was asked for. */
const GRACE_MS = 2000;
/** Each further screenful of a full page adds this to the time-out. */
const STOP_MS = 1500;
/** A script may move on to another page, and a dev server reloads the page when it notices a save. */
const MOST_NAVIGATIONS = 5;

/** One visit to a page, from its load to any number of snapshots. */
export class LivePage {
  /** The style rules that are added to the page: at first those of the request. */
  css: string;
  private readonly deadline: Deadline;
  private readonly visit: Visit;
  private readonly hider: Hider;
  private stage!: Stage;
  private rest!: Rest;
  /** Where the browser had got to before the first click, which may rightly lead on. */
  private reached?: string;

  constructor(
    readonly page: Page,
    private readonly inputs: Inputs,
    private readonly extras: CaptureExtras,
  ) {
    this.css = [inputs.sheet, inputs.cssText].filter(Boolean).join('\n');
    this.deadline = new Deadline(inputs.timeout);
    this.visit = new Visit(page, inputs.url);
    this.hider = new Hider(page, inputs.hide);
    page.setDefaultTimeout(0);
  }

  /** Loads the page, prepares it as asked, and waits until it stands still. */
  load(): Promise<void> {
    return this.inTime(async () => {
      const { page, inputs, deadline, visit } = this;
      const { mayRead } = this.extras;
      [this.stage] = await Promise.all([
        Stage.open(page),
        trustDevServer(page, inputs.url, (url) => visit.untrusted.add(url)),
        mayRead && guardFiles(page, mayRead),
      ]);
      this.rest = new Rest(this.stage, visit.requests, () => deadline.patience);
      deadline.step = () => visit.awaited();
      await visit.open();
      await this.acrossNavigations(() => this.settle());
      for (const selector of inputs.click ?? []) {
        this.reached ??= page.url();
        deadline.step = () => `the click on ${selector}`;
        await click(page, selector);
        await this.acrossNavigations(() => this.settle());
      }
      await this.acrossNavigations(() => this.awaitElements());
      await this.acrossNavigations(() => this.dress(true));
    });
  }

  /** Keeps a ticker or a carousel as it is, so that snapshots differ only by their styles. A full page needs its scripts to scroll. */
  freeze(): void {
    if (!this.inputs.fullPage) this.stage.freeze();
  }

  /** Replaces the style rules that are added to the page. */
  setCss(css: string): Promise<void> {
    this.css = css;
    return this.run('its styles', () => this.dress(true));
  }

  /** Runs work in the page under the time-out. `step` names what is waited for, should it time out. */
  run<T>(step: string, work: (page: Page) => Promise<T>): Promise<T> {
    return this.inTime(() =>
      this.acrossNavigations(() => {
        this.deadline.step = () => step;
        return work(this.page);
      }),
    );
  }

  snapshot(selectors = this.extras.selectors): Promise<Snapshot> {
    const { fullPage, roots } = this.inputs;
    const settle = async (hasScrolled: boolean) => {
      this.deadline.extend(STOP_MS);
      await this.rest.wait(hasScrolled);
      await this.hider.hide();
    };
    const shot = { fullPage, roots, targets: selectors };
    return this.run('its screenshot', async () => this.review(await takeSnapshot(this.stage, shot, settle)));
  }

  private async settle(): Promise<void> {
    this.deadline.step = () => 'the page to stand still';
    await this.dress(!this.inputs.click?.length);
    await this.rest.wait();
    await this.visit.refuseErrorPage();
  }

  /** What is to be hidden may have to be clicked first. */
  private async dress(hides: boolean): Promise<void> {
    await this.stage.callAll('setCss', [CAPTURE_CSS, this.css, hides ? this.hider.css : ''].join('\n'));
    if (hides) await this.hider.hide();
  }

  private async awaitElements(): Promise<void> {
    const { page, inputs, deadline } = this;
    const { selectors = [] } = this.extras;
    if (!inputs.waitFor && !selectors.length) return;
    const asked = performance.now();
    deadline.step = () => `${inputs.waitFor ?? selectors[0]} to show`;
    if (inputs.waitFor) await waitForMatch(page, inputs.waitFor, Infinity, true);
    // A selector that cannot be looked up is the fault of its own target alone.
    await Promise.allSettled(
      selectors.map((selector) => waitForMatch(page, selector, Math.min(GRACE_MS, deadline.patience))),
    );
    if (inputs.waitFor ?? performance.now() - asked > GRACE_MS / 20) await this.settle();
  }

  private async acrossNavigations<T>(step: () => Promise<T>): Promise<T> {
    for (let navigations = 0; ; navigations++) {
      try {
        if (navigations) {
          await this.page.waitForLoadState('domcontentloaded');
          await this.settle();
        }
        return await step();
      } catch (error) {
        if (!wasCutByNavigation(error)) throw error;
        if (navigations === MOST_NAVIGATIONS) throw new Error('the page keeps reloading', { cause: error });
      }
    }
  }

  /** Refuses a page that a fault left blank, and notes whatever else the user may not expect. */
  private review(snapshot: Snapshot): Snapshot {
    const troubles = this.visit.troubles();
    if (!snapshot.elements.length && troubles.length)
      throw new Error(`the page is blank. ${noted(troubles).notes.join(' ')}`);
    const asked = this.inputs.url;
    const reached = this.reached ?? snapshot.url;
    const hasMoved = !isSamePage(asked, new URL(reached));
    const moved: Note[] = hasMoved
      ? [{ kind: 'redirect', message: `The page led to ${withoutSecrets(reached)}.` }]
      : [];
    // Only the query that the user typed is the same on every visit.
    const url = isSamePage(asked, new URL(snapshot.url))
      ? pageName(withQueryOf(asked, snapshot.url))
      : withoutSecrets(snapshot.url);
    return {
      ...snapshot,
      url,
      ...noted([...moved, ...troubles, ...this.rest.notes, ...this.hider.notes, ...notesOf(snapshot)]),
    };
  }

  /** Runs steps under one time-out, and words their failure for the user. */
  private async inTime<T>(steps: () => Promise<T>): Promise<T> {
    const { deadline, inputs } = this;
    const { signal } = this.extras;
    try {
      return await deadline.run(() => raceSignal(steps(), signal));
    } catch (error) {
      signal?.throwIfAborted();
      if (!this.page.context().browser()?.isConnected())
        throw new SaliencyError('crash', `${inputs.name}: the browser quit during the capture`);
      const fault = deadline.hasPassed
        ? `timed out after ${deadline.seconds} s, waiting for ${deadline.step()}`
        : explainNetworkFault(firstLine(error));
      // Playwright's error is not kept as the cause, since it quotes the address whole.
      throw new SaliencyError('input', `${inputs.name}: ${fault}`);
    }
  }
}

function withQueryOf({ search, hash }: URL, url: string): string {
  return Object.assign(new URL(url), { search, hash }).href;
}
