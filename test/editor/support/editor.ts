import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect as expectSoon } from '@playwright/test';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser } from '../../../server/pages/browser';
import { familyOf } from '../../support/processes';
import { startCodeServer, type ServerOptions } from './code-server';
import { View } from './view';

/** Playwright's matchers, which wait for what they expect. */
export const see = expectSoon.configure({ timeout: 60_000 });

export interface EditorOptions extends ServerOptions {
  files?: Record<string, Uint8Array | string>;
  /** Commits the files to a new Git repository. */
  git?: boolean;
  window?: BrowserContextOptions;
}

/** VS Code in a browser, on a workspace of its own, with the steps that a user takes in it. */
export class Editor {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'saliency-editor-')));
  readonly folder = join(this.home, 'site');
  page!: Page;
  address!: string;
  private pid?: number;
  private browser?: Browser;

  /** Starts the server and the browser, but opens no window. */
  async launch({ files = {}, git, window, ...options }: EditorOptions): Promise<void> {
    mkdirSync(this.folder);
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    if (git) {
      const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
      for (const step of [
        ['init', '-b', 'main'],
        ['add', '.'],
        [...author, 'commit', '-m', 'Start'],
      ]) {
        execFileSync('git', step, { cwd: this.folder });
      }
    }
    ({ address: this.address, pid: this.pid } = await startCodeServer(this.home, options));
    this.browser = await launchBrowser(undefined, ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);
    const permissions = ['clipboard-read', 'clipboard-write'];
    this.page = await this.browser.newPage({ viewport: { width: 1440, height: 900 }, permissions, ...window });
    this.page.setDefaultTimeout(60_000);
  }

  async start(options: EditorOptions): Promise<void> {
    await this.launch(options);
    await this.page.goto(`http://${this.address}/?folder=${encodeURIComponent(this.folder)}`);
    await this.page.locator('.explorer-item').first().waitFor();
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    for (const pid of this.pid ? familyOf(this.pid) : []) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It went with its parent.
      }
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, content: Uint8Array | string): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** The visible saliency view. Hidden ones have no frame. */
  get view(): View {
    return new View(this.page.frameLocator('iframe.webview.ready').last().frameLocator('#active-frame'), this.page);
  }

  file(name: string) {
    return this.page.locator('.explorer-item').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  get notifications() {
    return this.page.locator('.notifications-toasts');
  }

  /** Opens a context menu and finds an item. The first right-click can come before extensions' menus are there. */
  async menuItem(target: ReturnType<Page['locator']>, label: string) {
    const item = this.page.getByRole('menuitem', { name: label, exact: true });
    await see(async () => {
      await this.page.keyboard.press('Escape');
      await target.click({ button: 'right' });
      await item.hover({ timeout: 2000 });
    }).toPass({ timeout: 60_000 });
    return item;
  }

  async rightClick(target: string | ReturnType<Page['locator']>, label: string): Promise<void> {
    await this.menuItem(typeof target === 'string' ? this.file(target) : target, label);
    await this.page.keyboard.press('Enter');
  }

  /** Right-clicks an image in the Explorer, and waits for its map. */
  async show(name: string): Promise<View> {
    await this.rightClick(name, 'Show Saliency');
    await see(this.view.frame.getByAltText(name, { exact: true }).first()).toBeVisible();
    return this.view.done();
  }

  /** Runs a command from the Command Palette. */
  async run(title: string): Promise<void> {
    await see(async () => {
      await this.page.keyboard.press('F1');
      await this.quickInput.fill(`>${title}`, { timeout: 2000 });
      await this.page
        .locator('.quick-input-list .monaco-list-row', { hasText: title })
        .first()
        .click({ timeout: 3000 });
    }).toPass({ timeout: 60_000 });
  }

  /** Answers the input box or file dialog that a command opened. */
  async answer(title: string | RegExp, text: string): Promise<void> {
    await see(this.page.locator('.quick-input-title')).toHaveText(title);
    await see(this.quickInput).not.toHaveValue('');
    await this.quickInput.fill(text);
    await this.page.keyboard.press('Enter');
  }

  async closeAll(): Promise<void> {
    await this.run('View: Close All Editor Groups');
    await see(this.page.locator('iframe.webview')).toHaveCount(0);
  }

  /** The processes below this editor whose command lines hold a text, such as `dist/daemon.js`. */
  processes(text: string): number[] {
    const rows = execFileSync('ps', ['-ww', '-o', 'pid=,args=', '-p', familyOf(this.pid!).join()], {
      encoding: 'utf8',
    });
    return rows.split('\n').flatMap((row) => (row.includes(text) ? parseInt(row) : []));
  }

  private get quickInput() {
    return this.page.locator('.quick-input-box input');
  }
}
