import * as vscode from 'vscode';
import { messageOf, SaliencyError } from '../common/base/errors';
import { IMAGE_EXTENSIONS } from '../common/base/image-files';
import type { Problem } from '../common/config/document';
import { CONFIG_NAME } from '../common/config/schema';
import { CheckRequest, type CheckResponse } from '../common/protocol/daemon-pages';
import type { Daemon } from './daemon/daemon';
import { readConfig } from './regions/config-file';
import { nameOf } from './workspace/files';
import { browserSetting, requireTrust } from './workspace/settings';

/** After a save, the page that the user is watching gets the browser first. */
const DELAY_MS = 600;

interface Run {
  cancellation: vscode.CancellationTokenSource;
  response: Promise<CheckResponse | undefined>;
}

/** Runs a configuration's checks and shows the misses in Problems. Once run, they run again on every save. */
export class Checks implements vscode.Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection('saliency');
  private readonly followed = new Map<string, Run | undefined>();
  private readonly files = vscode.workspace.createFileSystemWatcher(
    `**/{${CONFIG_NAME},*.${IMAGE_EXTENSIONS.join(',*.')}}`,
  );
  private timer?: NodeJS.Timeout;

  constructor(private readonly daemon: Daemon) {
    this.files.onDidChange(() => this.runFollowed());
    this.files.onDidCreate(() => this.runFollowed());
    this.files.onDidDelete((uri) => {
      this.followed.get(uri.toString())?.cancellation.cancel();
      this.followed.delete(uri.toString());
      this.problems.delete(uri);
      this.runFollowed();
    });
  }

  /** Runs the given configuration, or every one in the workspace. */
  async runOnRequest(target: unknown): Promise<void> {
    requireTrust('Running checks');
    const configs =
      target instanceof vscode.Uri
        ? [target]
        : await vscode.workspace.findFiles(`**/${CONFIG_NAME}`, '**/node_modules/**');
    if (!configs.length) throw new SaliencyError('input', `The workspace has no ${CONFIG_NAME}`);
    const responses = await Promise.all(configs.map((config) => this.run(config)));
    if (responses.some((response) => response?.problems.length)) {
      await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
    } else if (responses.every((response) => response !== undefined)) {
      const count = responses.flatMap(({ results }) => results).length;
      const passed = count === 1 ? 'The saliency check passed.' : `All ${count} saliency checks passed.`;
      void vscode.window.showInformationMessage(count ? passed : `${CONFIG_NAME} has no checks.`);
    }
  }

  saved({ uri }: vscode.TextDocument): void {
    if (nameOf(uri) === CONFIG_NAME && uri.scheme === 'file' && vscode.workspace.isTrusted) {
      this.followed.set(uri.toString(), this.followed.get(uri.toString()));
    }
    this.runFollowed();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.files.dispose();
    this.problems.dispose();
  }

  private runFollowed(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const config of this.followed.keys()) void this.run(vscode.Uri.parse(config));
    }, DELAY_MS);
  }

  /** Cancels the configuration's last run. Undefined if the file is deleted meanwhile. */
  private run(config: vscode.Uri): Run['response'] {
    const key = config.toString();
    const cancellation = new vscode.CancellationTokenSource();
    this.followed.get(key)?.cancellation.cancel();
    const response = this.report(config, cancellation.token);
    this.followed.set(key, { cancellation, response });
    return response;
  }

  private async report(config: vscode.Uri, token: vscode.CancellationToken): Run['response'] {
    const response = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: 'Saliency checks' },
      () => this.check(config, token),
    );
    // A run that a save replaces answers for the newer one, since a command may be waiting for it.
    if (token.isCancellationRequested) return this.followed.get(config.toString())?.response;
    this.problems.set(config, response.problems.map(toDiagnostic));
    return response;
  }

  private async check(config: vscode.Uri, token: vscode.CancellationToken): Promise<CheckResponse> {
    try {
      const params = { path: config.fsPath, text: await readConfig(config), ...browserSetting() };
      return await this.daemon.request(CheckRequest, params, token);
    } catch (error) {
      return { results: [], problems: [{ message: messageOf(error), range: new vscode.Range(0, 0, 0, 1) }] };
    }
  }
}

function toDiagnostic({ message, range: { start, end } }: Problem): vscode.Diagnostic {
  const range = new vscode.Range(start.line, start.character, end.line, end.character);
  return Object.assign(new vscode.Diagnostic(range, message), { source: 'saliency' });
}
