import { lstatSync, realpathSync } from 'node:fs';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { IMAGE_EXTENSIONS } from '../../common/base/image-files';
import { IMAGE_EDITOR } from '../view/ids';
import type { Views } from '../view/views';
import { isImage, nameOf, targetOf } from '../workspace/files';
import { gitApi, inHead } from '../workspace/git';
import { exists } from '../workspace/reading';

/** The Explorer passes the clicked file and then the whole selection. */
export async function show(target: unknown, selection?: unknown): Promise<void> {
  const selected = imagesIn(selection);
  const single = targetOf(target);
  // A file that was asked for by name is tried whatever that name is: the content decides the format.
  const named = single && (target instanceof vscode.Uri || isImage(single)) ? single : undefined;
  const images = selected.length > 1 ? selected : [named ?? (await pickImage('Show Saliency'))];
  for (const image of images) {
    if (image) await vscode.commands.executeCommand('vscode.openWith', image, IMAGE_EDITOR, { preview: false });
  }
}

export async function compare(views: Views, selection: unknown): Promise<void> {
  const selected = imagesIn(selection);
  if (Array.isArray(selection) && selected.length !== 2)
    throw new SaliencyError('input', 'Select two images to compare');
  const before = selected.at(0) ?? (await pickImage('Image Before'));
  const after = before && (selected.at(1) ?? (await pickImage('Image After')));
  if (after) views.open({ kind: 'comparison', before: before.toString(), after: after.toString() });
}

export async function compareWithHead(views: Views, target: unknown): Promise<void> {
  const after = targetOf(target)?.with({ scheme: 'file', query: '' });
  if (!after) throw new SaliencyError('input', 'Open the image to compare with HEAD');
  const refuse = (cause: string) => new SaliencyError('input', `${nameOf(after)}: ${cause}`);
  if (!isImage(after)) throw refuse('not an image');

  const git = await gitApi();
  if (!git) throw refuse("comparing with HEAD needs VS Code's Git support, which is off");
  if (!git.getRepository(after)) throw refuse('not in a Git repository');
  // Of a link, Git holds only the name of its target.
  const isLink = lstatSync(after.fsPath, { throwIfNoEntry: false })?.isSymbolicLink();
  const before = inHead(isLink ? vscode.Uri.file(realpathSync(after.fsPath)) : after);
  if (!(await exists(before))) throw refuse('not in HEAD, so there is nothing to compare it with');
  views.open({ kind: 'comparison', before: before.toString(), after: after.toString() });
}

function imagesIn(selection: unknown): vscode.Uri[] {
  return Array.isArray(selection) ? selection.filter((item) => item instanceof vscode.Uri).filter(isImage) : [];
}

async function pickImage(title: string): Promise<vscode.Uri | undefined> {
  return (await vscode.window.showOpenDialog({ title, filters: { Images: IMAGE_EXTENSIONS } }))?.[0];
}
