import { readFileSync } from 'node:fs';
import { expect as expectSoon } from '@playwright/test';
import type { Browser, Page } from 'playwright-core';
import { DEFAULT_OPTIONS } from '../../../common/models/options';
import type { FromView, ToView, ViewState } from '../../../common/protocol/view';
import { packagePath } from '../../../server/base/paths';
import { sharp } from '../../../server/images/sharp';
import { View } from '../../editor/support/view';
import { THEMES, themeStyles, type Theme } from './themes';

export const see = expectSoon.configure({ timeout: 30_000 });

export interface Window {
  width?: number;
  height?: number;
  theme?: Theme;
}

/** Answered inside the browser. The clipboard needs a secure address. */
const ADDRESS = 'https://webview.test/';
const POLICY = "default-src 'none'; img-src blob: data:; style-src 'nonce-test'; script-src 'nonce-test'";
const STAND_IN = `window.acquireVsCodeApi = () => ({
  postMessage: (message) => void toHost(message),
  getState: () => JSON.parse(sessionStorage.state ?? 'null'),
  setState: (state) => (sessionStorage.state = JSON.stringify(state)),
});`;

const bundle = (name: string) => readFileSync(packagePath('dist', name), 'utf8');

/** The built webview in a plain page. In place of the extension, it holds the state and lists what the view sends. */
export class Webview extends View {
  readonly sent: FromView[] = [];
  readonly errors: string[] = [];

  private constructor(
    override readonly page: Page,
    readonly state: ViewState,
  ) {
    super(page, page);
  }

  static async open(browser: Browser, state: Partial<ViewState>, window: Window = {}): Promise<Webview> {
    const { width = 1280, height = 760, theme = 'dark' } = window;
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await browser.newPage({ viewport: { width, height }, permissions });
    const view = new Webview(page, {
      subject: { kind: 'image', uri: 'file:///image.png' },
      options: DEFAULT_OPTIONS,
      status: { state: 'done' },
      pictures: [],
      analyses: [],
      regions: { before: [], after: [] },
      pinned: false,
      signedIn: false,
      suggesting: null,
      ...state,
    });
    const body = `<!doctype html><html lang="en"><meta charset="utf-8">
      <style nonce="test">${themeStyles(theme)}${bundle('webview.css')}</style>
      <body class="${THEMES[theme]}"><script nonce="test">${STAND_IN}${bundle('webview.js')}</script>`;
    const headers = { 'content-type': 'text/html', 'content-security-policy': POLICY };
    await page.route(`${ADDRESS}**`, (route) => route.fulfill({ body, headers }));
    await page.exposeFunction('toHost', (message: FromView) => view.receive(message));
    page.on('pageerror', (error) => view.errors.push(error.stack ?? error.message));
    await page.goto(ADDRESS);
    return view;
  }

  async post({ draw, ...change }: ToView): Promise<void> {
    Object.assign(this.state, change);
    // Playwright carries typed arrays, but takes a Buffer for a plain object.
    const message = structuredClone({ ...change, draw });
    await this.page.evaluate((data) => postMessage(data), message);
  }

  /** The messages of one type that the view has sent. */
  told<T extends FromView['type']>(type: T) {
    return this.sent.filter((message): message is FromView & { type: T } => message.type === type);
  }

  /** Where the page shows an element of the picture after. */
  async placeOf(selector: string) {
    const { width, elements } = this.state.analyses.at(-1)!;
    const { box } = elements!.find((element) => element.selector === selector)!;
    const picture = (await this.picture.boundingBox())!;
    const factor = picture.width / width;
    const size = { width: box.width * factor, height: box.height * factor };
    return { x: picture.x + box.x * factor, y: picture.y + box.y * factor, ...size };
  }

  async pointAtElement(selector: string): Promise<void> {
    const { x, y, width, height } = await this.placeOf(selector);
    await this.page.mouse.move(x + width / 3, y + height / 3);
  }

  /** The red, green and blue that the page shows at a point. */
  async shownColourAt(x: number, y: number): Promise<Buffer> {
    return sharp(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }))
      .raw()
      .toBuffer();
  }

  /** Clicks Export, and gives the file. */
  async exported(): Promise<Buffer> {
    const count = this.told('savePng').length;
    await this.button('Export as PNG').click();
    await see.poll(() => this.told('savePng').length).toBe(count + 1);
    return Buffer.from(this.told('savePng')[count].bytes!);
  }

  private async receive(message: FromView): Promise<void> {
    this.sent.push(message);
    if (message.type === 'resend') await this.post(this.state);
    if (message.type === 'regions') this.state.regions![message.side ?? 'after'] = message.regions;
  }
}
