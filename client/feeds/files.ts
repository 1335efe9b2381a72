import * as vscode from 'vscode';
import { messageOf, SaliencyError } from '../../common/base/errors';
import { badImage, checkBytes } from '../../common/base/image-files';
import { isMissing, nameOf, watchFile } from '../workspace/files';
import type { Feed, Input } from './feed';

/** One image file, or two to compare, from any of VS Code's file systems. */
export class FileFeed implements Feed {
  readonly title?: string;
  private readonly labels: string[];
  private readonly watchers: vscode.Disposable;
  private inputs: Input[] = [];

  constructor(
    private readonly uris: vscode.Uri[],
    onChange: () => void,
  ) {
    this.labels = labelsOf(uris);
    if (uris.length > 1) this.title = this.labels.join(' ↔ ');
    this.watchers = vscode.Disposable.from(...uris.map((uri) => watchFile(uri, onChange)));
  }

  async load(): Promise<Input[]> {
    this.inputs = await Promise.all(
      this.uris.map(async (uri, index) => {
        const label = this.labels[index];
        const bytes = await readBytes(uri, label);
        const known = this.inputs.at(index);
        if (known && Buffer.compare(known.picture.bytes, bytes) === 0) return known;
        // The daemon reads a file on disk itself, which is faster than base64.
        return { uri, picture: { label, bytes }, source: uri.scheme === 'file' ? uri.fsPath : { name: label, bytes } };
      }),
    );
    return this.inputs;
  }

  dispose(): void {
    this.watchers.dispose();
  }
}

/** The files' names, with as much more as it takes to tell them apart. */
function labelsOf(uris: vscode.Uri[]): string[] {
  const [before, after] = uris;
  if (uris.length === 1 || nameOf(before) !== nameOf(after)) return uris.map(nameOf);
  if (before.scheme === 'git') return [`${nameOf(before)} (HEAD)`, nameOf(after)];
  return uris.map((uri) => vscode.workspace.asRelativePath(uri));
}

async function readBytes(uri: vscode.Uri, label: string): Promise<Uint8Array> {
  try {
    checkBytes(label, (await vscode.workspace.fs.stat(uri)).size);
    // The copy is a plain array with a buffer of its own, as postMessage needs.
    return new Uint8Array(await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    if (error instanceof SaliencyError) throw error;
    const denied = error instanceof vscode.FileSystemError && error.code === 'NoPermissions';
    throw badImage(label, isMissing(error) ? 'no such file' : denied ? 'permission denied' : messageOf(error), error);
  }
}
