import { statSync } from 'node:fs';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { canChangePage, ChangeFilter } from './change-filter';

const changes = new vscode.EventEmitter<vscode.Uri[]>();
const filter = new ChangeFilter((paths) => changes.fire(paths.map((path) => vscode.Uri.parse(path))));

/** Files were saved, or changed from outside the editor, in a way that may change a page, an image or a check. */
export const onDidChangeWorkspace = changes.event;

/** Marks the time in which a dev server may write files because a page is loaded. */
export const whileLoadingPages = <T>(load: Promise<T>) => filter.whileLoading(load);

/** Feeds `onDidChangeWorkspace`. */
export function watchWorkspace(): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher('**');
  /** The watcher reports a save a second time, which would cancel the capture that the save began. */
  const saves = new Map<string, number | undefined>();
  const onEvent = (uri: vscode.Uri) => {
    const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri;
    if (!folder || !canChangePage(posix.relative(folder.path, uri.path))) return;
    const writtenAt = timeOf(uri);
    if (!writtenAt || writtenAt !== saves.get(uri.toString())) filter.changed(uri.toString(), writtenAt);
  };
  return vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(onEvent),
    watcher.onDidChange(onEvent),
    watcher.onDidDelete(onEvent),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      saves.set(uri.toString(), timeOf(uri));
      filter.saved(uri.toString());
    }),
  );
}

/** Of the file's last change. Unlike `mtime`, a copy or a move sets it too. */
function timeOf({ scheme, fsPath }: vscode.Uri): number | undefined {
  try {
    return scheme === 'file' ? statSync(fsPath).ctimeMs : undefined;
  } catch {
    // It has been deleted, or may not be read.
    return undefined;
  }
}
