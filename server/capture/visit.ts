import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from 'playwright-core';
import type { Note } from '../../common/base/notes';
import { withoutSecrets } from '../../common/pages/addresses';
import { firstLine } from './browser';

/** Why the browser could not load a page, by Chromium's code. */
const NETWORK_FAULTS: [RegExp, string][] = [
  [/ERR_CONNECTION_REFUSED/, 'nothing is listening there. Is the server running?'],
  [/ERR_NAME_NOT_RESOLVED/, 'the host was not found'],
  [/ERR_(EMPTY_RESPONSE|CONNECTION_RESET|CONNECTION_CLOSED)/, 'the server closed the connection without an answer'],
  [/ERR_CERT_/, "the server's certificate is not trusted"],
  [/ERR_SSL_PROTOCOL_ERROR/, 'the server does not speak https. Try http://'],
  [/ERR_TOO_MANY_REDIRECTS/, 'it redirects in a loop'],
  [/ERR_UNSAFE_PORT/, 'browsers refuse to use this port'],
  [/ERR_INVALID_AUTH_CREDENTIALS/, 'the server asks for a user name and password'],
  [/ERR_ACCESS_DENIED/, 'permission denied'],
  [/Download is starting/, 'it is a download, not a page'],
];

/** Dev servers answer 200 for a broken build, and lay one of these over the page. */
const ERROR_OVERLAYS = 'vite-error-overlay, #webpack-dev-server-client-overlay';

/** What changes the look of a page. */
const VISIBLE_RESOURCES = ['stylesheet', 'script', 'image', 'font'];

/** The network is quiet after this long with no request. Playwright's `networkidle` would wait 500 ms. */
const QUIET_MS = 80;
/** Pages that poll or stream never fall quiet. */
const LONGEST_WAIT_MS = 5000;

export function explainNetworkFault(message: string): string {
  return NETWORK_FAULTS.find(([code]) => code.test(message))?.[1] ?? message;
}

const nameOf = (request: Request) => withoutSecrets(request.url()).slice(0, 200);

/** Follows a page's requests and script errors while it loads. Its errors name the cause but not the page. */
export class Visit {
  private readonly pending = new Set<Request>();
  private readonly missing = new Set<string>();
  private lastActivity = 0;
  private scriptError: string | undefined;
  private refusal: string | undefined;

  constructor(private readonly page: Page) {
    const isPage = (request: Request) => request.isNavigationRequest() && request.frame() === page.mainFrame();
    const end = (request: Request) => {
      if (this.pending.delete(request)) this.lastActivity = performance.now();
    };
    const miss = (request: Request) => {
      if (VISIBLE_RESOURCES.includes(request.resourceType()) && !request.url().endsWith('/favicon.ico'))
        this.missing.add(nameOf(request));
    };
    page.on('request', (request) => {
      if (!['eventsource', 'media', 'ping'].includes(request.resourceType())) this.pending.add(request);
    });
    page.on('requestfinished', end);
    page.on('requestfailed', (request) => {
      end(request);
      const code = request.failure()?.errorText;
      if (code === 'net::ERR_ABORTED') return;
      if (isPage(request)) this.refusal ??= code;
      else miss(request);
    });
    page.on('response', (response) => {
      const request = response.request();
      const status = `${response.status()} ${response.statusText()}`.trim();
      if (isPage(request)) {
        this.refusal = response.status() >= 400 ? `the server answered ${status}` : undefined;
      } else if (response.status() >= 400) miss(request);
    });
    page.on('pageerror', (error) => (this.scriptError ??= firstLine(error)));
  }

  async open(url: URL): Promise<void> {
    // An error status with an empty body fails the navigation, and the status says more than Chromium's code.
    await this.page.goto(url.href).catch((error: unknown) => {
      if (!this.refusal) throw error;
    });
    if (this.refusal) throw new Error(this.refusal);
    this.lastActivity = performance.now();
  }

  /** What the load is held up by. */
  awaited(): string {
    const [first] = this.pending;
    return first && !first.isNavigationRequest() ? nameOf(first) : 'the page to load';
  }

  /** Gives an application the time to fetch its data and draw it. */
  async quiet(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while ((this.pending.size || performance.now() < this.lastActivity + QUIET_MS) && performance.now() < deadline)
      await sleep(10);
    this.pending.clear();
  }

  async refuseErrorPage(): Promise<void> {
    if (this.refusal) throw new Error(this.refusal);
    const overlay = this.page.locator(ERROR_OVERLAYS);
    if (!(await overlay.count())) return;
    const [message = 'see its output'] = await overlay.locator('.message-body').allTextContents();
    throw new Error(`the dev server shows an error: ${firstLine(message.trim())}`);
  }

  /** What went wrong without stopping the page. */
  troubles(): Note[] {
    const [first] = this.missing;
    const others = this.missing.size > 1 ? ` and ${this.missing.size - 1} more` : '';
    const advice = first?.startsWith('file:') ? ' A page that needs a server must be given by its URL.' : '';
    return [
      ...(first ? [{ kind: 'missing-resource' as const, message: `Could not load ${first}${others}.${advice}` }] : []),
      ...(this.scriptError ? [{ kind: 'script-error' as const, message: `A script failed: ${this.scriptError}` }] : []),
    ];
  }
}
