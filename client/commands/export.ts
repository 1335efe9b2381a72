import { posix } from 'node:path';
import * as vscode from 'vscode';
import { jsonOf } from '../../common/attention/json';
import { SaliencyError } from '../../common/base/errors';
import type { Daemon } from '../daemon/daemon';
import type { Input } from '../feeds/feed';
import type { View } from '../view/view';
import { folderOf, isSameFile, nameOf } from '../workspace/files';

/** A key binding or another extension may pass `{ to: Uri }` instead of being asked where to write. */

export async function exportOverlay(view: View, daemon: Daemon, argument: unknown): Promise<void> {
  const { inputs, options } = await view.result();
  const { source } = inputs[inputs.length - 1];
  const destination = await chooseDestination(inputs, 'overlay.png', argument);
  if (!destination) return;
  const png = await daemon.render(source, { rendering: 'overlay', options, opacity: view.opacity });
  await vscode.workspace.fs.writeFile(destination, png);
}

/** The same fields as `saliency map --json`. */
export async function exportHotspots(view: View, argument: unknown): Promise<void> {
  const { inputs, analysis } = await view.result();
  const destination = await chooseDestination(inputs, 'hotspots.json', argument);
  if (!destination) return;
  const json = JSON.stringify(jsonOf(inputs[inputs.length - 1].picture.label, analysis, {}), null, 2);
  await vscode.workspace.fs.writeFile(destination, Buffer.from(`${json}\n`));
}

async function chooseDestination(inputs: Input[], suffix: string, argument: unknown): Promise<vscode.Uri | undefined> {
  const { uri } = inputs[inputs.length - 1];
  const writable = uri && vscode.workspace.fs.isWritableFileSystem(uri.scheme);
  const folder = writable ? folderOf(uri) : vscode.workspace.workspaceFolders?.at(0)?.uri;
  const name = `${uri ? posix.parse(uri.path).name : 'saliency'}.${suffix}`;
  const extension = posix.extname(suffix).slice(1);
  const destination =
    (argument as { to?: vscode.Uri } | undefined)?.to ??
    (await vscode.window.showSaveDialog({
      title: 'Export Saliency',
      defaultUri: folder && vscode.Uri.joinPath(folder, name),
      filters: { [extension.toUpperCase()]: [extension] },
    }));
  if (destination && inputs.some((input) => input.uri && isSameFile(input.uri, destination))) {
    throw new SaliencyError('input', `${nameOf(destination)} is the image itself, so it was not overwritten`);
  }
  return destination;
}
