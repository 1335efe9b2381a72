import * as vscode from 'vscode';
import type { PageElement } from '../../common/pages/elements';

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
