import * as vscode from 'vscode';
import { folderOf } from './files';
import { watchHead } from './git';
import { pathsBehind } from './links';

/** Calls back when a file's content may have changed: on disk, behind a link, or in HEAD. */
export function watchFile(uri: vscode.Uri, onChange: () => void): vscode.Disposable {
  if (uri.scheme === 'git') return watchHead(uri, onChange);
  if (uri.scheme !== 'file') return watchPath(uri, onChange);

  const watchers = new Map<string, vscode.Disposable>();
  // A change may have pointed a link elsewhere.
  function followLinks(): void {
    for (const path of pathsBehind(uri.fsPath)) {
      if (!watchers.has(path)) watchers.set(path, watchPath(vscode.Uri.file(path), onEvent));
    }
  }
  function onEvent(): void {
    followLinks();
    onChange();
  }
  followLinks();
  return new vscode.Disposable(() => void vscode.Disposable.from(...watchers.values()).dispose());
}

/** Calls back when a file is written, replaced or deleted, alone or with a folder of the workspace above it. */
function watchPath(uri: vscode.Uri, onChange: () => void): vscode.Disposable {
  // A name cannot be its own pattern, since it may hold [, { or *. The second watcher reuses the workspace's own.
  const watchers = [new vscode.RelativePattern(folderOf(uri), '*'), '**'].map((pattern) =>
    vscode.workspace.createFileSystemWatcher(pattern),
  );
  const path = `${uri.path.toLowerCase()}/`;
  const onEvent = (changed: vscode.Uri) => {
    if (changed.scheme === uri.scheme && path.startsWith(`${changed.path.toLowerCase()}/`)) onChange();
  };
  for (const watcher of watchers) {
    watcher.onDidCreate(onEvent);
    watcher.onDidDelete(onEvent);
  }
  watchers[0].onDidChange(onEvent);
  return vscode.Disposable.from(...watchers);
}
