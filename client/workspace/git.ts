import * as vscode from 'vscode';

/** The parts of the built-in Git extension's API that are used here. */
interface Repository {
  rootUri: vscode.Uri;
  state: { HEAD?: { commit?: string }; onDidChange: vscode.Event<void> };
}

interface Git {
  getRepository(uri: vscode.Uri): Repository | null;
  onDidOpenRepository: vscode.Event<Repository>;
}

/** Undefined if VS Code's Git support is off. */
export async function gitApi(): Promise<Git | undefined> {
  const extension = vscode.extensions.getExtension<{ enabled: boolean; getAPI(version: 1): Git }>('vscode.git');
  const git = await extension?.activate();
  return git?.enabled ? git.getAPI(1) : undefined;
}

/** A file as it is in HEAD, in the form that the Git extension's file system reads. */
export function inHead(file: vscode.Uri): vscode.Uri {
  return file.with({ scheme: 'git', query: JSON.stringify({ path: file.fsPath, ref: 'HEAD' }) });
}

/** Calls back on each commit or checkout. The Git file system's own events stop after a few idle minutes. */
export function watchHead(uri: vscode.Uri, onChange: () => void): vscode.Disposable {
  const file = uri.with({ scheme: 'file', query: '' });
  const listeners: vscode.Disposable[] = [];
  let disposed = false;
  let followed: Repository | null = null;

  function follow(git: Git): void {
    const repository = git.getRepository(file);
    if (disposed || !repository || repository.rootUri.path === followed?.rootUri.path) return;
    followed = repository;
    let commit = repository.state.HEAD?.commit;
    // The repository's state waits until the window has the focus. Git's log of HEAD does not.
    const logs = vscode.Uri.joinPath(repository.rootUri, '.git', 'logs');
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(logs, 'HEAD'));
    const onState = () => {
      if (commit !== repository.state.HEAD?.commit) onChange();
      commit = repository.state.HEAD?.commit;
    };
    listeners.push(watcher, watcher.onDidChange(onChange), repository.state.onDidChange(onState));
  }

  void gitApi().then((git) => {
    if (!git || disposed) return;
    listeners.push(git.onDidOpenRepository(() => follow(git)));
    follow(git);
  });
  return new vscode.Disposable(() => {
    disposed = true;
    vscode.Disposable.from(...listeners).dispose();
  });
}
