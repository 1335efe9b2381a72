import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { CONFIG_NAME } from '../../common/config/schema';
import { inHead } from '../workspace/git';
import { bytesOf, exists } from '../workspace/reading';
import type { ConfigFiles } from './editing/draft';

export async function findConfigs(): Promise<vscode.Uri[]> {
  return vscode.workspace.findFiles(`**/${CONFIG_NAME}`, '**/node_modules/**');
}

/** The configurations on the file system of `base`. */
export function configFiles(base: vscode.Uri): ConfigFiles {
  return {
    read: (path) => readConfig(base.with({ path })),
    write: (path, text) => writeConfig(base.with({ path }), text),
    list: async () => (await findConfigs()).flatMap(({ scheme, path }) => (scheme === base.scheme ? path : [])),
    homeOf: (path) => vscode.workspace.getWorkspaceFolder(base.with({ path }))?.uri.path,
    nameOf: (path) => vscode.workspace.asRelativePath(base.with({ path })),
  };
}

/** The same, read as they are in HEAD. */
export function configFilesInHead(base: vscode.Uri): ConfigFiles {
  return { ...configFiles(base), read: (path) => readConfig(inHead(base.with({ path }))) };
}

/** With the user's unsaved edits. Undefined if there is no such file. */
export async function readConfig(config: vscode.Uri): Promise<string | undefined> {
  const unsaved = unsavedDocument(config);
  if (unsaved) return unsaved.getText();
  if (!(await exists(config))) return undefined;
  const bytes = await bytesOf(config);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new SaliencyError('input', `${vscode.workspace.asRelativePath(config)}: not saved as UTF-8`);
  }
}

async function writeConfig(config: vscode.Uri, text: string): Promise<void> {
  const unsaved = unsavedDocument(config);
  // Saving through the editor would run the user's formatter, so the editor is used only for unsaved work.
  if (!unsaved) return vscode.workspace.fs.writeFile(config, Buffer.from(text));
  const change = new vscode.WorkspaceEdit();
  change.replace(config, new vscode.Range(0, 0, unsaved.lineCount, 0), text);
  if (!(await vscode.workspace.applyEdit(change))) throw new Error(`${CONFIG_NAME} could not be edited`);
}

function unsavedDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((open) => open.isDirty && open.uri.toString() === uri.toString());
}
