import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as vscode from 'vscode';
import { IMAGE_NAME } from '../../common/base/image-files';

export function isImage(uri: vscode.Uri): boolean {
  return IMAGE_NAME.test(uri.path);
}

export function nameOf(uri: vscode.Uri): string {
  return posix.basename(uri.path);
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

/** On disk, also through a link or in another case. */
export function isSameFile(a: vscode.Uri, b: vscode.Uri): boolean {
  const identity = (uri: vscode.Uri) => {
    const stats = uri.scheme === 'file' && statSync(uri.fsPath, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.dev}:${stats.ino}` : uri.toString();
  };
  return identity(a) === identity(b);
}

/** The file that a command is about: the menu's, or else the active tab's. */
export function targetOf(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  const { resourceUri } = (argument ?? {}) as Partial<vscode.SourceControlResourceState>;
  const tab = (vscode.window.tabGroups.activeTabGroup.activeTab?.input ?? {}) as Partial<
    vscode.TabInputText & vscode.TabInputTextDiff
  >;
  return resourceUri ?? tab.uri ?? tab.modified;
}

/** A path in the installed extension, whose bundle lies one folder below its root. */
export function extensionPath(...parts: string[]): string {
  return join(__dirname, '..', ...parts);
}

/** Where a file is after these moves, which may be of folders above it. Undefined if it has not moved. */
export function movedTo(uri: vscode.Uri, moves: vscode.FileRenameEvent['files']): vscode.Uri | undefined {
  const move = moves.find(({ oldUri }) => oldUri.scheme === uri.scheme && `${uri.path}/`.startsWith(`${oldUri.path}/`));
  return move && move.newUri.with({ path: move.newUri.path + uri.path.slice(move.oldUri.path.length) });
}
