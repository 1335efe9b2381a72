import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import * as vscode from 'vscode';
import { SaliencyError } from '../../server/errors';
import type { PageElement } from '../../server/pages/types';
import { targetOf } from '../files';
import { absolutePath, requireTrust } from '../settings';
import type { Views } from '../view/views';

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

/** Searches the workspace for the element's id, test id and text at once, since any of them may be generated. */
export function findInSource({ id, testId, text }: Pick<PageElement, 'id' | 'testId' | 'text'>): Thenable<unknown> {
  const escape = (literal: string) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // The first words only: longer text is often wrapped or broken by tags in the source.
  const words = text.replace(/…$/, '').split(/\s+/, 5).map(escape).join(' +');
  const names = [testId, id].flatMap((name) => (name ? `["'#]${escape(name)}\\b` : []));
  return vscode.commands.executeCommand('workbench.action.findInFiles', {
    query: [...names, words].filter(Boolean).join('|'),
    isRegex: true,
    isCaseSensitive: false,
    matchWholeWord: false,
    triggerSearch: true,
  });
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
