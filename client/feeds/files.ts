import * as vscode from 'vscode';
import { messageOf, SaliencyError } from '../../common/base/errors';
import { badImage, checkBytes } from '../../common/base/image-files';
import { nameOf } from '../workspace/files';
import { inHead } from '../workspace/git';
import { bytesOf, exists, isDenied, isMissing, sizeOf } from '../workspace/reading';
import { watchFile } from '../workspace/watch';
import { looksTheSame, type Feed, type Input } from './feed';
import { History } from './history';

/** One image file, or two to compare, from any of VS Code's file systems. */
export class FileFeed implements Feed {
  readonly title?: string;
  readonly history?: History<Input>;
  private readonly labels: string[];
  private readonly watchers: vscode.Disposable;
  private inputs: Input[] = [];

  constructor(
    private readonly uris: vscode.Uri[],
    onChange: () => void,
  ) {
    this.labels = labelsOf(uris);
    if (uris.length > 1) this.title = this.labels.join(' ↔ ');
    else this.history = new History(looksTheSame);
    this.watchers = vscode.Disposable.from(...uris.map((uri) => watchFile(uri, onChange)));
  }

  async load(token: vscode.CancellationToken): Promise<Input[]> {
    const inputs = await Promise.all(this.uris.map((_, index) => this.read(index)));
    if (token.isCancellationRequested) throw new vscode.CancellationError();
    this.inputs = inputs;
    // The file may change after it is pinned, so the history holds its bytes instead of its path.
    this.history?.add({ ...inputs[0], source: { name: this.labels[0], bytes: inputs[0].picture.bytes } });
    return this.history?.pinned ? [...this.history.versions.slice(0, -1), ...inputs] : inputs;
  }

  dispose(): void {
    this.watchers.dispose();
  }

  private async read(index: number): Promise<Input> {
    const label = this.labels[index];
    let uri = this.uris[index];
    // HEAD has a renamed image under its old name until the rename is committed.
    if (isHead(this.uris, index) && uri.path !== this.uris[1].path && !(await exists(uri))) uri = inHead(this.uris[1]);
    const bytes = await readBytes(uri, label);
    // The daemon reads a file on disk itself, which is faster than base64.
    const input = {
      uri,
      picture: { label, bytes },
      source: uri.scheme === 'file' ? uri.fsPath : { name: label, bytes },
    };
    const known = this.inputs.at(index);
    return known && looksTheSame(known, input) ? known : input;
  }
}

const isHead = (uris: vscode.Uri[], index: number) => index < uris.length - 1 && uris[index].scheme === 'git';

/** The files' names, with as much more as it takes to tell them apart. */
function labelsOf(uris: vscode.Uri[]): string[] {
  const [before, after] = uris;
  if (isHead(uris, 0)) return [`${nameOf(before)} (HEAD)`, nameOf(after)];
  if (uris.length === 1 || nameOf(before) !== nameOf(after)) return uris.map(nameOf);
  return uris.map((uri) => vscode.workspace.asRelativePath(uri));
}

async function readBytes(uri: vscode.Uri, label: string): Promise<Uint8Array> {
  try {
    checkBytes(label, await sizeOf(uri));
    // The copy is a plain array with a buffer of its own, as postMessage needs.
    return new Uint8Array(await bytesOf(uri));
  } catch (error) {
    if (error instanceof SaliencyError) throw error;
    const cause = isMissing(error) ? 'no such file' : isDenied(error) ? 'permission denied' : messageOf(error);
    throw badImage(label, cause, error);
  }
}
