import type { Page, Request } from 'playwright-core';
import { withoutSecrets } from '../../../common/pages/addresses';

/** What streams for as long as the page is open, or changes nothing in it. */
const NEVER_AWAITED = ['eventsource', 'media', 'ping'];
/** An address that has answered this often is polled. */
const POLLED = 3;

export const nameOf = (request: Request) => withoutSecrets(request.url()).slice(0, 200);

/** Follows the requests that a page still waits for. */
export class Requests {
  /** When the last of them ended, by `performance.now()`. */
  lastEnd = 0;
  private readonly open = new Set<Request>();
  private readonly answers = new Map<string, number>();

  constructor(private readonly page: Page) {
    page.on('request', this.begin).on('requestfinished', this.end).on('requestfailed', this.end);
  }

  get pending(): Request[] {
    const isStream = (request: Request) =>
      request.existingResponse()?.headers()['content-type']?.startsWith('text/event-stream');
    return [...this.open].filter((request) => !isStream(request));
  }

  /** Stops waiting for those that are open now. */
  giveUp(): void {
    this.open.clear();
  }

  dispose(): void {
    this.page.off('request', this.begin).off('requestfinished', this.end).off('requestfailed', this.end);
  }

  private readonly begin = (request: Request) => {
    // What the last document asked for may never be heard of again.
    if (request.isNavigationRequest() && request.frame() === this.page.mainFrame()) this.open.clear();
    const isPolled = (this.answers.get(keyOf(request)) ?? 0) >= POLLED;
    if (!isPolled && !NEVER_AWAITED.includes(request.resourceType())) this.open.add(request);
  };

  private readonly end = (request: Request) => {
    if (!this.open.delete(request)) return;
    this.lastEnd = performance.now();
    if (['fetch', 'xhr'].includes(request.resourceType()))
      this.answers.set(keyOf(request), (this.answers.get(keyOf(request)) ?? 0) + 1);
  };
}

/** Without the time stamps and random numbers that keep a poll out of caches. */
function keyOf(request: Request): string {
  return `${request.url()} ${request.postData()}`.replace(/\d{9,}/g, '');
}
