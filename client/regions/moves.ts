import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { configFiles } from './config-file';
import { applyMoves } from './editing/moves';
import { regionsSaved } from './store';

/** Makes regions and checks follow files that were renamed or moved. It throws if a configuration could not follow. */
export async function followMoves(files: vscode.FileRenameEvent['files']): Promise<void> {
  if (!files.length) return;
  await regionsSaved();
  const moves = files.map(({ oldUri, newUri }) => ({ from: oldUri.path, to: newUri.path }));
  const faults = await applyMoves(configFiles(files[0].newUri), moves);
  if (faults.length) throw new SaliencyError('input', `Regions and checks still use the old path. ${faults.join('; ')}`);
}
