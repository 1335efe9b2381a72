import * as vscode from 'vscode';
import { CONFIG_NAME } from '../../server/config/schema';
import { SaliencyError } from '../../server/errors';
import { folderOf, statOf } from '../files';

/** The configuration nearest above a file in its workspace folder, or else the place for one in that folder. */
export async function configFor(file: vscode.Uri): Promise<vscode.Uri | undefined> {
  const root = vscode.workspace.getWorkspaceFolder(file)?.uri;
  if (!root) return undefined;
  for (let folder = folderOf(file); ; folder = folderOf(folder)) {
    const config = vscode.Uri.joinPath(folder, CONFIG_NAME);
    if (folder.path.length <= root.path.length || (await statOf(config))) return config;
  }
}

/** With the user's unsaved edits. A file that does not exist is empty. */
export async function readConfig(config: vscode.Uri): Promise<string> {
  const unsaved = unsavedDocument(config);
  if (unsaved) return unsaved.getText();
  if (!(await statOf(config))) return '';
  const bytes = await vscode.workspace.fs.readFile(config);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new SaliencyError('input', `${vscode.workspace.asRelativePath(config)}: not saved as UTF-8`);
  }
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Edits take turns, since several views may share a configuration. */
export function editConfig(config: vscode.Uri, edit: (text: string) => string): Promise<void> {
  const done = lastEdit.then(async () => {
    const text = await readConfig(config);
    const edited = edit(text);
    if (edited === text) return;
    const unsaved = unsavedDocument(config);
    // Saving through the editor would run the user's formatter, so the editor is used only for unsaved work.
    if (!unsaved) return vscode.workspace.fs.writeFile(config, Buffer.from(edited));
    const change = new vscode.WorkspaceEdit();
    change.replace(config, new vscode.Range(0, 0, unsaved.lineCount, 0), edited);
    if (!(await vscode.workspace.applyEdit(change))) throw new Error(`${CONFIG_NAME} could not be edited`);
  });
  lastEdit = done.catch(() => {});
  return done;
}

function unsavedDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((open) => open.isDirty && open.uri.toString() === uri.toString());
}
