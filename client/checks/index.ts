import { posix } from 'node:path';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { CONFIG_NAME } from '../../common/config/schema';
import type { Daemon } from '../daemon/daemon';
import { findConfigs } from '../regions/config-file';
import { onDidChangeWorkspace } from '../workspace/changes';
import { nameOf } from '../workspace/files';
import { requireTrust } from '../workspace/settings';
import { onDidChangeSignIns } from '../workspace/sign-ins';
import { Suite } from './suite';

/** Lists the workspace's checks in the Testing view, and shows misses in Problems. Once run, checks stay current. */
export class Checks implements vscode.Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection('saliency');
  private readonly tests = vscode.tests.createTestController('saliency', 'Saliency checks');
  private readonly profile = this.tests.createRunProfile('Run', vscode.TestRunProfileKind.Run, (request, token) =>
    this.runTests(request, token),
  );
  /** By the configuration's URI. */
  private readonly suites = new Map<string, Suite>();
  private readonly listeners = vscode.Disposable.from(
    onDidChangeWorkspace((uris) => void this.changed(uris)),
    onDidChangeSignIns(() => this.refresh()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => void this.discover()),
  );

  constructor(private readonly daemon: Daemon) {
    this.tests.refreshHandler = async () => void (await this.discover());
    void this.discover();
  }

  /** Runs the given configuration, or every one in the workspace. */
  async runOnRequest(target: unknown): Promise<void> {
    requireTrust('Running checks');
    const suites = target instanceof vscode.Uri ? [this.suiteOf(target)] : await this.discover();
    if (!suites.length) throw new SaliencyError('input', `The workspace has no ${CONFIG_NAME}`);
    const responses = await Promise.all(suites.map((suite) => suite.run()));
    if (responses.some((response) => response?.problems.length)) {
      await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
    } else if (responses.every((response) => response !== undefined)) {
      const count = responses.flatMap(({ results }) => results).length;
      const passed = count === 1 ? 'The saliency check passed.' : `All ${count} saliency checks passed.`;
      void vscode.window.showInformationMessage(count ? passed : `${CONFIG_NAME} has no checks.`);
    }
  }

  /** Saving a configuration runs its checks. */
  saved({ uri }: vscode.TextDocument): void {
    if (nameOf(uri) === CONFIG_NAME && uri.scheme === 'file' && vscode.workspace.isTrusted) this.suiteOf(uri).follow();
  }

  /** Runs again the checks that have been run. */
  refresh(): void {
    for (const suite of this.suites.values()) suite.refresh();
  }

  dispose(): void {
    vscode.Disposable.from(this.listeners, ...this.suites.values(), this.tests, this.problems).dispose();
  }

  private async changed(uris: vscode.Uri[]): Promise<void> {
    this.refresh();
    // A folder that comes or goes is reported without the files in it.
    if (uris.some((uri) => nameOf(uri) === CONFIG_NAME || !posix.extname(uri.path))) await this.discover();
  }

  private async discover(): Promise<Suite[]> {
    const found = (await findConfigs()).map((uri) => this.suiteOf(uri));
    await Promise.all([...this.suites.values()].map((suite) => suite.list()));
    return found;
  }

  /** The checks of one configuration share their captures, so they run together. */
  private async runTests({ include }: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    requireTrust('Running checks');
    const suites = new Set(include?.map(({ uri }) => this.suiteOf(uri!)) ?? (await this.discover()));
    token.onCancellationRequested(() => suites.forEach((suite) => suite.cancel()));
    await Promise.all([...suites].map((suite) => suite.run()));
  }

  private suiteOf(uri: vscode.Uri): Suite {
    const key = uri.toString();
    const { daemon, problems, tests, profile } = this;
    const onGone = () => this.suites.delete(key);
    if (!this.suites.has(key)) this.suites.set(key, new Suite(uri, { daemon, problems, tests, profile, onGone }));
    return this.suites.get(key)!;
  }
}
