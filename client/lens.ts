import * as vscode from 'vscode';
import { messageOf } from '../common/base/errors';
import { Checks } from './checks';
import { exportHotspots, exportOverlay } from './commands/export';
import { compare, compareWithHead, show } from './commands/images';
import { showPage } from './commands/pages';
import { Daemon } from './daemon/daemon';
import { Views } from './view/views';
import { watchWorkspace } from './workspace/changes';
import { useSecretStorage } from './workspace/secrets';
import { affectsDaemon } from './workspace/settings';

const COMMANDS = {
  'saliency.show': (_, target, selection) => show(target, selection),
  'saliency.showSample': ({ home }) => show(vscode.Uri.joinPath(home, 'samples', 'landing.png')),
  'saliency.showClipboard': ({ views }) => views.open({ kind: 'clipboard' }),
  'saliency.showPage': ({ views, memory }, target) => showPage(views, memory, target),
  'saliency.compare': ({ views }, _, selection) => compare(views, selection),
  'saliency.compareWithHead': ({ views }, target) => compareWithHead(views, target),
  'saliency.runChecks': ({ checks }, target) => checks.runOnRequest(target),
  'saliency.exportOverlay': ({ views, daemon }, target) => exportOverlay(views.active, daemon, target),
  'saliency.exportHotspots': ({ views }, target) => exportHotspots(views.active, target),
  'saliency.restartDaemon': (lens) => lens.restart(),
  'saliency.showLog': ({ log }) => log.show(),
} satisfies Record<string, Command>;

type Command = (lens: Lens, ...args: unknown[]) => unknown;
export type CommandName = keyof typeof COMMANDS;

/** The extension's parts, and the commands that use them. */
export class Lens {
  readonly log = vscode.window.createOutputChannel('Saliency Lens', { log: true });
  readonly home: vscode.Uri;
  readonly memory: vscode.Memento;
  readonly daemon: Daemon;
  readonly views: Views;
  readonly checks: Checks;

  constructor({ extensionUri, workspaceState, secrets, subscriptions }: vscode.ExtensionContext) {
    useSecretStorage(secrets);
    this.home = extensionUri;
    this.memory = workspaceState;
    this.daemon = new Daemon(this.log);
    this.views = new Views(this.daemon, this.log);
    this.checks = new Checks(this.daemon);
    subscriptions.push(
      watchWorkspace(),
      this.views,
      this.checks,
      vscode.workspace.onDidChangeConfiguration(async (change) => {
        if (affectsDaemon(change)) await this.restart();
        else if (change.affectsConfiguration('saliency')) this.views.refresh();
      }),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.views.refresh()),
    );
  }

  async run(name: CommandName, args: unknown[]): Promise<void> {
    const command: Command = COMMANDS[name];
    try {
      await command(this, ...args);
    } catch (error) {
      this.log.error(messageOf(error));
      // Notifications turn [text](target) into a link, and a message may hold a file's name.
      void vscode.window.showErrorMessage(messageOf(error).replaceAll('](', '] ('));
    }
  }

  async restart(): Promise<void> {
    const stopped = this.daemon.stop();
    this.views.refresh();
    await stopped;
  }
}
