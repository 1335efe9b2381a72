import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { SaliencyError } from '../../common/base/errors';
import { validate } from '../../common/base/validate';
import { pageName } from '../../common/pages/addresses';
import { pageRequestSchema, viewportSize } from '../../common/pages/settings';
import { VIEWPORTS, type PageRequest } from '../../common/pages/types';
import { resolvePage } from './address';
import { firstLine, launchBrowser } from './browser';
import { shoot } from './shoot';
import type { Snapshot } from './snapshot';
import { explainNetworkFault } from './visit';

export interface CaptureExtras {
  /** Elements to measure, whether or not they are among those listed. */
  selectors?: string[];
  /** What a file's path is relative to. */
  folder?: string;
  signal?: AbortSignal;
}

/** Leaves the processor to the analysis that follows a capture. */
const SPARE_DELAY_MS = 400;
/** An unused browser gives its memory back after this long, which is more than any capture may take. */
const IDLE_MS = 15 * 60_000;

/** Captures pages in one browser, which starts on first use and stays warm. No capture sees another's cookies or cache. */
export class Camera {
  private browser: Promise<Browser> | undefined;
  private spare: { key: string; page: Promise<Page | undefined> } | undefined;
  private spareTimer: NodeJS.Timeout | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  /** `program` is the browser's path. By default it is the first one found. */
  constructor(readonly program?: string) {}

  async capture(request: PageRequest, { selectors = [], folder, signal }: CaptureExtras = {}): Promise<Snapshot> {
    const settings = validate(pageRequestSchema, request, 'Bad page');
    const url = await resolvePage(settings.page, folder);
    const browser = await this.start();
    const options: BrowserContextOptions = {
      viewport: viewportSize(settings.viewport),
      hasTouch: settings.viewport in VIEWPORTS && settings.viewport !== 'desktop',
      colorScheme: settings.colorScheme,
      reducedMotion: 'reduce',
      acceptDownloads: false,
      // Dev servers sign their own certificates.
      ignoreHTTPSErrors:
        url.protocol === 'https:' && /^(localhost|.*\.localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname),
    };
    const page = await this.blankPage(browser, options);
    // One deadline for all steps. Closing the page ends them even where a script never yields.
    page.setDefaultTimeout(0);
    const stop = () => discard(page);
    const progress = { step: () => 'the page to load', late: false };
    const timer = setTimeout(() => ((progress.late = true), stop()), settings.timeout * 1000);
    signal?.addEventListener('abort', stop);
    try {
      signal?.throwIfAborted();
      return await shoot(page, url, settings, selectors, progress);
    } catch (cause) {
      signal?.throwIfAborted();
      const name = pageName(settings.page);
      if (!browser.isConnected())
        throw new SaliencyError('crash', `${name}: the browser quit during the capture`, { cause });
      const fault = progress.late
        ? `timed out after ${settings.timeout} s, waiting for ${progress.step()}`
        : explainNetworkFault(firstLine(cause).replaceAll(url.href, name));
      throw new SaliencyError('input', `${name}: ${fault}`, { cause });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      stop();
      this.prepareSpare(browser, options);
    }
  }

  async dispose(): Promise<void> {
    clearTimeout(this.spareTimer);
    clearTimeout(this.idleTimer);
    await this.browser?.then((browser) => browser.close()).catch(() => undefined);
  }

  /** A page in a context of its own, which no one has used. */
  private async blankPage(browser: Browser, options: BrowserContextOptions): Promise<Page> {
    const { spare } = this;
    this.spare = undefined;
    clearTimeout(this.spareTimer);
    const page = await spare?.page;
    if (page && !page.isClosed() && spare?.key === JSON.stringify(options)) return page;
    discard(page);
    return browser.newPage(options);
  }

  /** Opening a page is half of a small capture's time, so the next one is opened while the user edits. */
  private prepareSpare(browser: Browser, options: BrowserContextOptions): void {
    clearTimeout(this.spareTimer);
    this.spareTimer = setTimeout(() => {
      this.spare ??= { key: JSON.stringify(options), page: browser.newPage(options).catch(() => undefined) };
    }, SPARE_DELAY_MS).unref();
  }

  /** A browser that failed to start, or has quit, is started afresh the next time. */
  private start(): Promise<Browser> {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => void this.dispose(), IDLE_MS).unref();
    const forget = () => (this.browser = undefined);
    if (!this.browser) {
      this.browser = launchBrowser(this.program);
      this.browser.then((browser) => browser.on('disconnected', forget), forget);
    }
    return this.browser;
  }
}

function discard(page: Page | undefined): void {
  page
    ?.context()
    .close()
    .catch(() => undefined);
}
