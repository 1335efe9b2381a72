import * as vscode from 'vscode';
import type { Subject } from '../common/protocol/view';
import type { CommandName, Lens } from './lens';
import { registerMcp } from './mcp';
import { IMAGE_EDITOR, PANEL } from './view/ids';
import { keepImageTabs } from './view/image-tabs';
import { isImage, nameOf, targetOf } from './workspace/files';

/** Set once a workspace has shown an image's map. Elsewhere, a look at an image starts nothing. */
const SHOWS_IMAGES = 'showsImages';

/** The schema has this name too, but importing it would load the validator at each activation. */
const CONFIG_NAME = 'saliency.config.json';

let loaded: Promise<Lens> | undefined;

/** Only registers. Everything else is loaded on first use, and the daemon later still. */
export function activate(context: vscode.ExtensionContext): void {
  const lens = () => (loaded ??= import('./lens').then(({ Lens }) => new Lens(context)));
  const { contributes } = context.extension.packageJSON as { contributes: { commands: { command: CommandName }[] } };
  const configs = vscode.workspace.createFileSystemWatcher(`**/${CONFIG_NAME}`, false, true, true);
  let restoreTabs: (() => Promise<void>) | undefined;

  async function warmIfViewIsLikely(): Promise<void> {
    const file = targetOf(undefined);
    if (file && isImage(file) && context.workspaceState.get(SHOWS_IMAGES)) (await lens()).warm();
  }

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
          if (!context.workspaceState.get(SHOWS_IMAGES)) void context.workspaceState.update(SHOWS_IMAGES, true);
        },
      },
      { supportsMultipleEditorsPerDocument: true },
    ),
    vscode.window.registerWebviewPanelSerializer(PANEL, {
      deserializeWebviewPanel: async (panel, state?: { subject?: Subject }) => {
        if (state?.subject) await (await lens()).views.restore(panel, state.subject);
        else panel.dispose();
      },
    }),
    vscode.window.tabGroups.onDidChangeTabs(warmIfViewIsLikely),
    vscode.workspace.onWillRenameFiles(({ files }) => (restoreTabs = keepImageTabs(files))),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      const restore = restoreTabs;
      await (await lens()).follow(files);
      await restore?.();
    }),
    configs,
    configs.onDidCreate(lens),
    vscode.workspace.onDidSaveTextDocument(async (document) => {
      if (nameOf(document.uri) === CONFIG_NAME) (await lens()).checks.saved(document);
    }),
  );
  registerMcp(context);
  // The Testing view lists the checks without being asked.
  void vscode.workspace.findFiles(`**/${CONFIG_NAME}`, '**/node_modules/**', 1).then((found) => {
    if (found.length) void lens();
  });
  void warmIfViewIsLikely();
}

export async function deactivate(): Promise<void> {
  await (await loaded)?.stop();
}
