import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { PageRequest } from '../../common/pages/types';
import { launchBrowser } from './browser';
import { contextOptions } from './context';
import { readInputs } from './inputs';
import { LivePage, type CaptureExtras } from './live-page';
import type { Snapshot } from './snapshot';
import { ignore, within } from './base/waiting';
import { firstLine } from './base/faults';
import { SaliencyError } from '../../common/base/errors';

export type { CaptureExtras };

/** A sound browser opens a page in this time, whatever the page's time-out. */
const OPENING_MS = 10_000;
/** Leaves the processor to the analysis that follows a capture. */
const SPARE_DELAY_MS = 400;
/** An unused browser gives its memory back after this long. */
const IDLE_MS = 15 * 60_000;

/**
 * Captures pages in one browser, which starts on first use and stays warm. Captures may run at the same time, and
 * none sees another's cookies or cache.
 */
export class Camera {
  private browser: Promise<Browser> | undefined;
  private running = 0;
  private finished = 0;
  private spare: { key: string; page: Promise<Page | undefined> } | undefined;
  private timers: NodeJS.Timeout[] = [];

  /** `program` is the browser's path. By default it is the first one found that starts. */
  constructor(readonly program?: string) {}

  capture(request: PageRequest, extras: CaptureExtras = {}): Promise<Snapshot> {
    return this.withPage(request, extras, (live) => live.snapshot());
  }

  async dispose(): Promise<void> {
    const { browser } = this;
    this.browser = this.spare = undefined;
    this.stopTimers();
    await browser?.then((browser) => browser.close()).catch(ignore);
  }

  /** Runs a task on a page that has loaded and come to rest. */
  async withPage<T>(request: PageRequest, extras: CaptureExtras, task: (live: LivePage) => Promise<T>): Promise<T> {
    const inputs = await readInputs(request, extras);
    extras.signal?.throwIfAborted();
    this.stopTimers();
    const browser = await this.start(inputs.timeout);
    const options = contextOptions(inputs);
    const opening = this.blankPage(browser, options);
    this.running++;
    try {
      const page = await within(Math.max(OPENING_MS, inputs.timeout * 1000), opening).catch((error: unknown) => {
        throw new SaliencyError(browser.isConnected() ? 'input' : 'crash', `${inputs.name}: ${firstLine(error)}`);
      });
      if (!page) throw new SaliencyError('setup', `${inputs.name}: the browser started, but opens no page`);
      const live = new LivePage(page, inputs, extras);
      await live.load();
      return await task(live);
    } finally {
      // Closing the page ends every step, even where a script never yields.
      discard(opening);
      this.finished++;
      if (--this.running === 0) this.rest(browser, options);
    }
  }

  /** A page in a context of its own, which no one has used. */
  private async blankPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
    const { spare } = this;
    this.spare = undefined;
    const page = spare?.key === JSON.stringify(options) ? await spare.page : discard(spare?.page);
    return page && !page.isClosed() ? page : browser.newPage(options);
  }

  /** Opening a page is half of a small capture's time, so the next one is opened while the user edits. A command that captures once is spared that. */
  private rest(browser: Browser, options: BrowserContextOptions): void {
    const prepare = () =>
      (this.spare ??= { key: JSON.stringify(options), page: browser.newPage(options).catch(ignore) });
    this.stopTimers();
    this.timers = [
      setTimeout(() => this.finished > 1 && prepare(), SPARE_DELAY_MS).unref(),
      setTimeout(() => void this.dispose(), IDLE_MS).unref(),
    ];
  }

  private stopTimers(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }

  /** A browser that failed to start, or has quit, is started afresh the next time. */
  private start(timeout: number): Promise<Browser> {
    if (this.browser) return this.browser;
    const starting = launchBrowser(this.program, [], { timeout });
    const forget = () => {
      if (this.browser === starting) this.browser = undefined;
    };
    starting.then((browser) => browser.on('disconnected', forget), forget);
    return (this.browser = starting);
  }
}

function discard(page: Promise<Page | undefined> | undefined): undefined {
  page?.then((page) => page?.context().close()).catch(ignore);
}
