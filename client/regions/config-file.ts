import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Region } from '../../common/attention/regions';
import { SaliencyError } from '../../common/base/errors';
import { findRegions } from '../../common/config/lookup';
import { CONFIG_NAME } from '../../common/config/schema';
import { statOf } from '../workspace/files';

/** An image's regions, and the configuration that holds them. Undefined for a file outside the workspace. */
export async function regionsOfFile(image: vscode.Uri): Promise<{ config: vscode.Uri; regions: Region[] } | undefined> {
  const home = vscode.workspace.getWorkspaceFolder(image)?.uri;
  if (!home) return undefined;
  const read = async (path: string) =>
    (await statOf(image.with({ path }))) ? readConfig(image.with({ path })) : undefined;
  const { config, regions } = await findRegions(image.path, home.path, read);
  return { config: image.with({ path: config }), regions };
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

const edits = pLimit(1);

/** Edits take turns, since several views may share a configuration. */
export function editConfig(config: vscode.Uri, edit: (text: string) => string): Promise<void> {
  return edits(async () => {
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
}

function unsavedDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((open) => open.isDirty && open.uri.toString() === uri.toString());
}
