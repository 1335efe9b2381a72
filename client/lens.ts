import * as vscode from 'vscode';
import { Checks } from './checks';
import { auditPages } from './commands/audit';
import { compare, compareWithHead, show } from './commands/images';
import { showPage } from './commands/pages';
import { signIn, signOut } from './commands/sign-in';
import { Daemon } from './daemon/daemon';
import { lastPage, rememberPage } from './pages/memory';
import { followMoves } from './regions/moves';
import { regionsSaved } from './regions/store';
import type { Moves } from './view/moves';
import { Views } from './view/views';
import { watchWorkspace } from './workspace/changes';
import { reporting } from './workspace/notify';
import { useSecretStorage } from './workspace/secrets';
import { affectsDaemon, defaultOptions } from './workspace/settings';

const COMMANDS = {
  'saliency.show': (_, target, selection) => show(target, selection),
  'saliency.showSample': ({ home }) => show(vscode.Uri.joinPath(home, 'samples', 'landing.png')),
  'saliency.showClipboard': ({ views }) => views.open({ kind: 'clipboard' }),
  'saliency.showPage': ({ views, memory }, target) => showPage(views, memory, target),
  'saliency.compare': ({ views }, _, selection) => compare(views, selection),
  'saliency.compareWithHead': ({ views }, target) => compareWithHead(views, target),
  'saliency.audit': auditPages,
  'saliency.runChecks': ({ checks }, target) => checks.runOnRequest(target),
  'saliency.exportOverlay': ({ views }, target) => views.of(target).exporter.png(destinationIn(target)),
  'saliency.copyOverlay': ({ views }, target) => views.of(target).exporter.copy(),
  'saliency.exportHotspots': ({ views }, target) => views.of(target).exporter.json(destinationIn(target)),
  'saliency.signIn': ({ daemon, memory }, target) => signIn(daemon, memory, target),
  'saliency.signOut': (_, target) => signOut(target),
  'saliency.restartDaemon': (lens) => lens.restart(),
  'saliency.showLog': ({ log }) => log.show(),
} satisfies Record<string, Command>;

type Command = (lens: Lens, ...args: unknown[]) => unknown;
export type CommandName = keyof typeof COMMANDS;

/** These ask the user for something first, and the daemon can start meanwhile. */
const LEAD_TO_A_VIEW: CommandName[] = [
  'saliency.show',
  'saliency.showClipboard',
  'saliency.showPage',
  'saliency.compare',
  'saliency.audit',
];

/** A key binding or another extension may pass `{ to: Uri }` instead of being asked where to write. */
const destinationIn = (argument: unknown) => (argument as { to?: vscode.Uri } | undefined)?.to;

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
    this.views = new Views(this);
    this.checks = new Checks(this.daemon);
    // An earlier release stored it with its password.
    rememberPage(this.memory, lastPage(this.memory));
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

  run(name: CommandName, args: unknown[]): Promise<void> {
    const command: Command = COMMANDS[name];
    if (!args.length && LEAD_TO_A_VIEW.includes(name)) this.warm();
    return reporting(this.log, () => command(this, ...args));
  }

  warm(): void {
    this.daemon.warm(defaultOptions());
  }

  /** The configurations are rewritten first, so that a view finds its regions under the new name. */
  async follow(moves: Moves): Promise<void> {
    await reporting(this.log, () => followMoves(moves));
    this.views.follow(moves);
  }

  async restart(): Promise<void> {
    const stopped = this.daemon.stop();
    this.views.refresh();
    this.checks.refresh();
    await stopped;
  }

  async stop(): Promise<void> {
    await Promise.all([regionsSaved(), this.daemon.stop()]);
  }
}
