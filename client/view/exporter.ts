import { posix } from 'node:path';
import * as vscode from 'vscode';
import { jsonOf } from '../../common/attention/json';
import { SaliencyError } from '../../common/base/errors';
import type { PageRequest } from '../../common/pages/types';
import type { FromView } from '../../common/protocol/view';
import type { Input } from '../feeds/feed';
import { folderOf, isSameFile, nameOf } from '../workspace/files';
import { inform } from '../workspace/notify';
import { engineSettings } from '../workspace/settings';
import type { Result } from './runner';

type Drawing = Extract<FromView, { type: 'savePng' }>;

/** Writes what one view shows. `to` spares the question of where. */
export class Exporter {
  private readonly waiting: ((drawing?: Drawing) => void)[] = [];

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly request: () => PageRequest | undefined,
    private readonly result: () => Promise<Result>,
  ) {}

  /** The webview draws it, since only that knows what it shows. */
  async png(to?: vscode.Uri): Promise<void> {
    await this.result();
    if (!this.panel.visible) return;
    const drawing = new Promise<Drawing | undefined>((resolve) => this.waiting.push(resolve));
    await this.panel.webview.postMessage({ draw: 'file' });
    await this.savePng(await drawing, to);
  }

  async copy(): Promise<void> {
    await this.result();
    // Only a document that has the focus may write to the clipboard.
    this.panel.reveal();
    await this.panel.webview.postMessage({ draw: 'clipboard' });
  }

  /** It answers a command, or else comes from the view's own button. */
  async receive(drawing: Drawing): Promise<void> {
    const resolve = this.waiting.shift();
    return resolve ? resolve(drawing) : this.savePng(drawing);
  }

  /** A hidden webview is gone, and will never answer. */
  abandon(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  /** The fields of `saliency map --json` or `saliency page --json`, and how the page was captured. */
  async json(to?: vscode.Uri): Promise<void> {
    const { inputs, analysis } = await this.result();
    const request = this.request();
    const { label, capture } = inputs[inputs.length - 1].picture;
    const page = request && { url: capture?.url, capture: request };
    const json = { ...jsonOf(label, analysis, {}), settings: engineSettings(), ...page, elements: analysis.elements };
    await write(Buffer.from(`${JSON.stringify(json, null, 2)}\n`), inputs, 'hotspots.json', to);
  }

  private async savePng(drawing: Drawing | undefined, to?: vscode.Uri): Promise<void> {
    if (!drawing) return;
    if (!drawing.bytes) throw new SaliencyError('input', 'There is no map to export');
    await write(drawing.bytes, (await this.result()).inputs, `${drawing.name}.png`, to);
  }
}

async function write(bytes: Uint8Array, inputs: Input[], suffix: string, to?: vscode.Uri): Promise<void> {
  const destination = to ?? (await askWhere(inputs[inputs.length - 1].uri, suffix));
  if (!destination) return;
  if (inputs.some(({ uri }) => uri && isSameFile(uri, destination))) {
    throw new SaliencyError('input', `${nameOf(destination)} is the image itself, so it was not overwritten`);
  }
  await vscode.workspace.fs.writeFile(destination, bytes);
  const run = () => vscode.commands.executeCommand('vscode.open', destination);
  inform(`Exported ${vscode.workspace.asRelativePath(destination)}`, { label: 'Open', run });
}

function askWhere(image: vscode.Uri | undefined, suffix: string): Thenable<vscode.Uri | undefined> {
  const writable = image && vscode.workspace.fs.isWritableFileSystem(image.scheme);
  const folder = writable ? folderOf(image) : vscode.workspace.workspaceFolders?.at(0)?.uri;
  const name = `${image ? posix.parse(image.path).name : 'saliency'}.${suffix}`;
  const extension = posix.extname(suffix).slice(1);
  return vscode.window.showSaveDialog({
    title: 'Export Saliency',
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { [extension.toUpperCase()]: [extension] },
  });
}
