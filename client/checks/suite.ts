import * as vscode from 'vscode';
import { messageOf } from '../../common/base/errors';
import { casesOf, type Case } from '../../common/config/cases';
import { FILE_START, type Problem } from '../../common/base/problems';
import { parseConfig } from '../../common/config/parse';
import { CheckRequest, type CheckResponse } from '../../common/protocol/daemon-pages';
import type { Daemon } from '../daemon/daemon';
import { readConfig } from '../regions/config-file';
import { whileLoadingPages } from '../workspace/changes';
import { isServerDown, watchServer } from '../workspace/servers';
import { browserSetting } from '../workspace/settings';
import { allSignIns } from '../workspace/sign-ins';
import { diagnosticsOf } from './problems';
import { TestTree } from './test-tree';

/** After a change, the page that the user is watching gets the browser first. */
const DELAY_MS = 600;

interface Host {
  daemon: Daemon;
  problems: vscode.DiagnosticCollection;
  tests: vscode.TestController;
  profile: vscode.TestRunProfile;
  onGone(): void;
}

/** The checks of one configuration. */
export class Suite implements vscode.Disposable {
  private readonly tree: TestTree;
  private isFollowed = false;
  private isGone = false;
  private latest?: { cancellation: vscode.CancellationTokenSource; response: Promise<CheckResponse | undefined> };
  private servers?: vscode.Disposable;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly host: Host,
  ) {
    this.tree = new TestTree(uri, host.tests, host.profile);
  }

  /** Reads the file, and lists its checks. Undefined if it is gone. */
  async list(): Promise<{ text: string; cases: Case[]; problems: Problem[] } | undefined> {
    let unreadable: Problem[] | undefined;
    const text = await readConfig(this.uri).catch((error: unknown) => ((unreadable = [problemOf(error)]), ''));
    if (text === undefined || this.isGone) return void this.dispose();
    const { config, document, problems } = parseConfig(text);
    const cases = config ? casesOf(config, this.uri.path) : [];
    this.tree.list(cases, document, unreadable ?? problems);
    return { text, cases, problems: unreadable ?? problems };
  }

  /** From now on, the checks run whenever something changes. */
  follow(): void {
    this.isFollowed = true;
    this.refresh();
  }

  refresh(): void {
    if (!this.isFollowed) return;
    this.tree.outdate();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.run(true), DELAY_MS);
  }

  /** Cancels the last run. Undefined if this one is stopped, or the file is gone. */
  run(isAutomatic = false): Promise<CheckResponse | undefined> {
    this.isFollowed = true;
    this.cancel();
    const cancellation = new vscode.CancellationTokenSource();
    this.latest = { cancellation, response: this.report(cancellation, isAutomatic) };
    return this.latest.response;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.latest?.cancellation.cancel();
  }

  dispose(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.cancel();
    this.servers?.dispose();
    this.tree.dispose();
    this.host.problems.delete(this.uri);
    this.host.onGone();
  }

  private async report(cancellation: vscode.CancellationTokenSource, isAutomatic: boolean) {
    const { token } = cancellation;
    // A run that a save replaces answers for the newer one, since a command may be waiting for it.
    const newer = () => (this.latest?.cancellation === cancellation ? undefined : this.latest?.response);
    const listed = await this.list();
    if (!listed || token.isCancellationRequested) return newer();
    const { text, cases, problems } = listed;
    this.watchServers(cases);

    const finish = this.tree.start(isAutomatic, () => cancellation.cancel());
    const response = cases.length ? await this.check(text, cases, token) : { results: [], problems };
    finish(token.isCancellationRequested ? undefined : response);
    if (token.isCancellationRequested) return newer();
    this.host.problems.set(this.uri, diagnosticsOf(response));
    for (const [index, { check }] of cases.entries()) {
      if (check.page && response.results[index]?.error) void isServerDown(check.page);
    }
    return response;
  }

  private async check(text: string, cases: Case[], token: vscode.CancellationToken): Promise<CheckResponse> {
    const hasPages = cases.some(({ check }) => check.page);
    try {
      const signIns = hasPages ? await allSignIns() : undefined;
      const params = { path: this.uri.fsPath, text, signIns, ...browserSetting() };
      const response = this.host.daemon.request(CheckRequest, params, token);
      const progress = { location: vscode.ProgressLocation.Window, title: 'Saliency checks' };
      return await vscode.window.withProgress(progress, () => (hasPages ? whileLoadingPages(response) : response));
    } catch (error) {
      return { results: [], problems: [problemOf(error)] };
    }
  }

  /** The new watchers start before the old ones end, so that what is known of each server is kept. */
  private watchServers(cases: Case[]): void {
    const old = this.servers;
    const pages = new Set(cases.flatMap(({ check }) => check.page ?? []));
    this.servers = vscode.Disposable.from(...[...pages].map((page) => watchServer(page, () => this.refresh())));
    old?.dispose();
  }
}

const problemOf = (error: unknown): Problem => ({ message: messageOf(error), range: FILE_START });
