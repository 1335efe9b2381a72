import * as vscode from 'vscode';
import type { Subject } from '../common/protocol/view';
import type { CommandName, Lens } from './lens';
import { IMAGE_EDITOR, PANEL } from './view/ids';

let loaded: Promise<Lens> | undefined;

/** Only registers. Everything else is loaded on first use, and the daemon later still. */
export function activate(context: vscode.ExtensionContext): void {
  const lens = () => (loaded ??= import('./lens').then(({ Lens }) => new Lens(context)));
  const { contributes } = context.extension.packageJSON as { contributes: { commands: { command: CommandName }[] } };

  context.subscriptions.push(
    ...contributes.commands.map(({ command }) =>
      vscode.commands.registerCommand(command, async (...args: unknown[]) => (await lens()).run(command, args)),
    ),
    vscode.window.registerCustomEditorProvider(
      IMAGE_EDITOR,
      {
        openCustomDocument: (uri) => ({ uri, dispose() {} }),
        resolveCustomEditor: async ({ uri }, panel) => {
          (await lens()).views.adopt(panel, { kind: 'image', uri: uri.toString() });
        },
      },
      { supportsMultipleEditorsPerDocument: true },
    ),
    vscode.window.registerWebviewPanelSerializer(PANEL, {
      deserializeWebviewPanel: async (panel, state?: { subject?: Subject }) => {
        if (state?.subject) (await lens()).views.adopt(panel, state.subject);
        else panel.dispose();
      },
    }),
    vscode.workspace.onDidSaveTextDocument(async (document) => {
      if (loaded || document.fileName.endsWith('saliency.config.json')) (await lens()).checks.saved(document);
    }),
  );
}

export async function deactivate(): Promise<void> {
  await (await loaded)?.daemon.stop();
}
