import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import type { Views } from '../view/views';
import { targetOf } from '../workspace/files';
import { absolutePath, requireTrust } from '../workspace/settings';

const LAST_PAGE = 'lastPage';

/** `target` is an HTML file, or an address as a key binding would pass it. Without one, the user is asked. */
export async function showPage(views: Views, memory: vscode.Memento, target: unknown): Promise<void> {
  requireTrust('Page capture');
  if (target instanceof vscode.Uri && target.scheme !== 'file') {
    throw new SaliencyError('input', `${target.toString(true)}: only a file on disk can be captured`);
  }
  const given = target instanceof vscode.Uri ? target.fsPath : typeof target === 'string' ? target : undefined;
  const page = given ?? (await askForPage(memory));
  if (!page) return;
  // Beside the source, so that both show when it is saved.
  const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
  const path = absolutePath(page);
  views.open({ kind: 'page', request: { page: existsSync(path) ? path : page } }, column);
}

async function askForPage(memory: vscode.Memento): Promise<string | undefined> {
  const open = targetOf(undefined);
  const fallback =
    open && /\.html?$/i.test(open.path) ? relative(absolutePath('.'), open.fsPath) : 'http://localhost:5173';
  const answer = await vscode.window.showInputBox({
    title: 'Show Saliency of Page',
    prompt: "A URL, such as your dev server's, or the path of an HTML file",
    value: memory.get(LAST_PAGE, fallback),
  });
  const page = answer?.trim();
  if (page) await memory.update(LAST_PAGE, page);
  return page;
}
