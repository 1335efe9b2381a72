import type { Page, Request } from 'playwright-core';
import type { Note, NoteKind } from '../../common/base/notes';
import { buildErrorOf } from './dev-overlays';
import { firstLine } from './base/faults';
import { nameOf, Requests } from './stage/requests';

/** What changes the look of a page. */
const VISIBLE_RESOURCES = ['stylesheet', 'script', 'image', 'font'];
/** A value of the typed address that is this long may be a secret, which a script's error could quote. */
const SECRET_LENGTH = 6;
const UNTRUSTED = 'net::ERR_CERT_INVALID';

/** Follows a page's requests and script errors while it loads. Its errors name the cause but not the page. */
export class Visit {
  readonly requests: Requests;
  /** Addresses whose certificate was refused. The browser tells only that their requests were aborted. */
  readonly untrusted = new Set<string>();
  private readonly missing = new Map<string, NoteKind>();
  private scriptError: string | undefined;
  private refusal: string | undefined;

  constructor(
    private readonly page: Page,
    private readonly url: URL,
  ) {
    this.requests = new Requests(page);
    const isPage = (request: Request) => request.isNavigationRequest() && request.frame() === page.mainFrame();
    page.on('requestfailed', (request) => {
      const code = this.untrusted.has(request.url()) ? UNTRUSTED : request.failure()?.errorText;
      if (code === 'net::ERR_ABORTED') return;
      if (isPage(request)) this.refusal ??= code;
      else this.miss(request);
    });
    page.on('response', (response) => {
      const request = response.request();
      const status = `${response.status()} ${response.statusText()}`.trim();
      // A server that answers every path with the app's HTML hides a missing style sheet behind a 200.
      const isNoStyle =
        response.ok() &&
        request.resourceType() === 'stylesheet' &&
        response.headers()['content-type']?.startsWith('text/html');
      if (isPage(request)) {
        this.refusal = response.status() >= 400 ? `the server answered ${status}` : undefined;
      } else if (response.status() >= 400 || isNoStyle) this.miss(request);
    });
    page.on('pageerror', (error) => (this.scriptError ??= this.withoutTypedSecrets(firstLine(error))));
  }

  /** It does not wait for the `load` event, which a picture or a frame that hangs holds up for ever. */
  async open(): Promise<void> {
    // An error status with an empty body fails the navigation, and the status says more than Chromium's code.
    await this.page.goto(this.url.href, { waitUntil: 'domcontentloaded' }).catch((error: unknown) => {
      if (this.untrusted.size) this.refusal ??= UNTRUSTED;
      if (!this.refusal) throw error;
    });
    if (this.refusal) throw new Error(this.refusal);
  }

  /** What the load is held up by. */
  awaited(): string {
    const [first] = this.requests.pending;
    return first && !first.isNavigationRequest() ? nameOf(first) : 'the page to load';
  }

  async refuseErrorPage(): Promise<void> {
    if (this.refusal) throw new Error(this.refusal);
    const message = await buildErrorOf(this.page);
    if (message) throw new Error(`the dev server shows an error: ${firstLine(message)}`);
  }

  /** What went wrong without stopping the page. */
  troubles(): Note[] {
    const missed = [...new Set(this.missing.values())].map((kind) => {
      const [first, ...others] = [...this.missing.keys()].filter((name) => this.missing.get(name) === kind);
      const advice = first.startsWith('file:') ? ' A page that needs a server must be given by its URL.' : '';
      return { kind, message: `Could not load ${first}${others.length ? ` and ${others.length} more` : ''}.${advice}` };
    });
    return this.scriptError
      ? [...missed, { kind: 'script-error', message: `A script failed: ${this.scriptError}` }]
      : missed;
  }

  private miss(request: Request): void {
    const type = request.resourceType();
    if (!VISIBLE_RESOURCES.includes(type) || request.url().endsWith('/favicon.ico')) return;
    // A sheet on another site, such as one of fonts, is not the page's own.
    const [host, own] = [request.url(), this.page.url()].map((url) => new URL(url).hostname.replace(/^www\./, ''));
    const isOwnStyle = type === 'stylesheet' && (host === own || host.endsWith(`.${own}`));
    this.missing.set(nameOf(request), isOwnStyle ? 'missing-style' : 'missing-resource');
  }

  private withoutTypedSecrets(text: string): string {
    const { password, searchParams, hash } = this.url;
    return [password, ...searchParams.values(), ...new URLSearchParams(hash).values()]
      .filter((value) => value.length >= SECRET_LENGTH)
      .reduce((rest, value) => rest.replaceAll(value, '…'), text);
  }
}
