import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import type { PageRequest } from '../../common/pages/types';
import { lastPage, recallCapture, rememberPage } from '../pages/memory';
import { conceal } from '../pages/requests';
import type { Views } from '../view/views';
import { targetOf } from '../workspace/files';
import { absolutePath, requireTrust } from '../workspace/settings';
import { spelledOut } from '../workspace/sites';

/** `target` is an HTML file, or from a key binding an address or a whole request. Without one, the user is asked. */
export async function showPage(views: Views, memory: vscode.Memento, target: unknown): Promise<void> {
  requireTrust('Page capture');
  const { page: given, ...changes } = requestIn(target);
  const page = given ?? (await askForPage(memory, 'Show Saliency of Page'));
  if (!page) return;
  // Beside the source, so that both show when it is saved.
  const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
  const path = absolutePath(page);
  await views.openPage(recallCapture(memory, existsSync(path) ? path : await conceal(spelledOut(page))), changes, column);
}

function requestIn(target: unknown): Partial<PageRequest> {
  if (typeof target === 'string') return { page: target };
  if (target instanceof vscode.Uri) {
    if (target.scheme === 'file') return { page: target.fsPath };
    throw new SaliencyError('input', `${target.toString(true)}: only a file on disk can be captured`);
  }
  const request = (target ?? {}) as Partial<PageRequest>;
  if (typeof request.storageState === 'object') {
    throw new SaliencyError('input', 'Give storageState as the path of a file, since a view saves its request');
  }
  return typeof request.page === 'string' ? request : {};
}

export async function askForPage(memory: vscode.Memento, title: string): Promise<string | undefined> {
  const open = targetOf(undefined);
  const fallback =
    open && /\.html?$/i.test(open.path) ? relative(absolutePath('.'), open.fsPath) : 'http://localhost:5173';
  const answer = await vscode.window.showInputBox({
    title,
    prompt: "A URL, your dev server's port, or the path of an HTML file",
    value: lastPage(memory) ?? fallback,
  });
  const page = answer?.trim();
  if (page) rememberPage(memory, spelledOut(page));
  return page;
}
