import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { expect as expectSoon } from '@playwright/test';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchBrowser } from '../../../server/capture/browser';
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
      this.git('init', '-b', 'main');
      this.commit();
    }
    ({ address: this.address, pid: this.pid } = await startCodeServer(this.home, options));
    this.browser = await launchBrowser(undefined, ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']);
    const permissions = ['clipboard-read', 'clipboard-write'];
    this.page = await this.browser.newPage({ viewport: { width: 1440, height: 900 }, permissions, ...window });
    this.page.setDefaultTimeout(60_000);
  }

  async start(options: EditorOptions): Promise<void> {
    await this.launch(options);
    await this.openWindow();
  }

  async openWindow(): Promise<void> {
    await this.page.goto(`http://${this.address}/?folder=${encodeURIComponent(this.folder)}`);
    await this.page.locator('.explorer-item').first().waitFor();
    // Until the extension host is up, no custom editor is known, and a click opens an image as a binary file.
    await see.poll(() => this.readLog('remoteexthost.log')).toContain('Eager extensions activated');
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

  git(...args: string[]): void {
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
    execFileSync('git', [...author, ...args], { cwd: this.folder, stdio: 'pipe' });
  }

  commit(): void {
    this.git('add', '.');
    this.git('commit', '-m', 'Change');
  }

  /** Replaces the workspace's settings. */
  configure(settings: Record<string, unknown>): void {
    this.write('.vscode/settings.json', JSON.stringify(settings));
  }

  /** What the extension has written to its output channel. */
  get log(): string {
    return this.readLog('Saliency Lens.log');
  }

  private readLog(name: string): string {
    const logs = join(this.home, 'data', 'logs');
    const files = readdirSync(logs, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(name));
    return files.map((file) => readFileSync(join(logs, file), 'utf8')).join('');
  }

  /** The visible saliency view. Hidden ones have no frame. */
  get view(): View {
    return new View(this.page.frameLocator('iframe.webview.ready').last().frameLocator('#active-frame'), this.page);
  }

  /** Of several that are visible, by the name of its picture. */
  async viewOf(name: string): Promise<View> {
    let found: View | undefined;
    await see(async () => {
      for (const frame of await this.page.locator('iframe.webview.ready').all()) {
        const own = this.page.frameLocator(`iframe[name="${await frame.getAttribute('name')}"]`);
        const view = new View(own.frameLocator('#active-frame'), this.page);
        if (await view.frame.getByAltText(name, { exact: true }).count()) found = view;
      }
      see(found).toBeDefined();
    }).toPass({ timeout: 60_000 });
    return found!.done();
  }

  /** The names of the open tabs, group by group. */
  get tabs() {
    return this.page.locator('.tabs-container .tab .label-name');
  }

  file(name: string) {
    return this.page.locator('.explorer-item').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Opens a folder in the Explorer, unless it is open. */
  async expand(folder: string): Promise<void> {
    await this.file(folder).click();
    await this.page.keyboard.press('ArrowRight');
  }

  get notifications() {
    return this.page.locator('.notifications-toasts');
  }

  /**
   * Opens a context menu and points at an item. It tries again, since an item may wait for another extension.
   * `select` runs before each try, since closing a menu clears the Explorer's selection.
   */
  async pointAtItem(target: string | Locator, label: string, select?: () => Promise<void>): Promise<void> {
    await see(async () => {
      await this.page.keyboard.press('Escape');
      await select?.();
      await (typeof target === 'string' ? this.file(target) : target).click({ button: 'right' });
      // An item's name also holds its keys.
      await this.page.getByRole('menuitem').getByText(label, { exact: true }).hover({ timeout: 3000 });
    }).toPass({ timeout: 60_000 });
  }

  async rightClick(...steps: Parameters<Editor['pointAtItem']>): Promise<void> {
    await this.pointAtItem(...steps);
    await this.page.keyboard.press('Enter');
  }

  /** Selects two images in the Explorer and compares them. */
  async compare(before: string, after: string): Promise<View> {
    await this.rightClick(after, 'Compare Saliency', async () => {
      await this.file(before).click();
      await this.page.getByRole('tab', { name: before }).first().waitFor();
      await this.file(after).click({ modifiers: ['ControlOrMeta'] });
    });
    return this.view.done();
  }

  async showPage(address: string): Promise<View> {
    await this.run('Show Saliency of Page');
    await this.answer('Show Saliency of Page', address);
    return this.view.done();
  }

  /** Clicks an icon of the Activity Bar. */
  async switchTo(view: 'Explorer' | 'Source Control'): Promise<void> {
    await this.page.locator('.activitybar').getByRole('tab', { name: view }).click();
    // Its tooltip would cover the first rows.
    await this.page.mouse.move(0, 0);
  }

  /** Right-clicks an image in the Explorer, and waits for its map. */
  async show(name: string): Promise<View> {
    await this.rightClick(name, 'Show Saliency');
    await see(this.view.frame.getByAltText(name, { exact: true }).first()).toBeVisible();
    return this.view.done();
  }

  /** Runs a command from the Command Palette. */
  async run(title: string): Promise<void> {
    await (await this.findCommand(title)).click();
  }

  /** Answers the input box that a command opened, or its file dialog with an absolute path. */
  async answer(title: string | RegExp, text: string): Promise<void> {
    await see(this.page.locator('.quick-input-title')).toHaveText(title);
    await see(this.quickInput).not.toHaveValue('');
    // A file dialog writes its own path again as it lists the folder.
    if (isAbsolute(text)) await this.page.locator('.quick-input-list .monaco-list-row').first().waitFor();
    await this.quickInput.fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Opens a text file. */
  async open(name: string): Promise<void> {
    await this.file(name).dblclick();
    await this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  }

  /** Renames a file or a folder in the Explorer. */
  async rename(from: string, to: string): Promise<void> {
    await this.rightClick(from, 'Rename...');
    await this.page.locator('.explorer-folders-view input').fill(to);
    await this.page.keyboard.press('Enter');
    await this.file(to).waitFor();
  }

  /** All that the window and the server have stored, except for the workspace's own files. */
  async storedText(): Promise<string> {
    const inBrowser = await this.page.context().storageState({ indexedDB: true });
    const data = readdirSync(join(this.home, 'data'), { recursive: true, withFileTypes: true });
    const files = data.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
    return [JSON.stringify(inBrowser), ...files.map((file) => readFileSync(file, 'latin1'))].join('\n');
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent('load');
    await this.run('Developer: Reload Window');
    await loaded;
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

  private async findCommand(title: string): Promise<Locator> {
    const row = this.page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first();
    await see(async () => {
      // An open palette does not take in new commands.
      if (await this.quickInput.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.quickInput.fill(`>${title}`, { timeout: 2000 });
      await row.hover({ timeout: 3000 });
    }).toPass({ timeout: 60_000 });
    return row;
  }

  private get quickInput() {
    return this.page.locator('.quick-input-box input');
  }
}
