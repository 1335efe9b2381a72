import type * as vscode from 'vscode';
import { pageKey, pageName } from '../../common/pages/addresses';
import type { PageRequest } from '../../common/pages/types';

/** What a workspace remembers of its pages. None of it is secret: addresses are stored by their safe names. */

const LAST_PAGE = 'lastPage';
const keyOf = (page: string) => `capture ${pageKey(page)}`;

export const lastPage = (memory: vscode.Memento) => memory.get<string>(LAST_PAGE);

export function rememberPage(memory: vscode.Memento, page: string | undefined): void {
  void memory.update(LAST_PAGE, page && pageName(page));
}

/** What it took to get past the page's banners, so that it need not be typed again. */
export function rememberCapture(memory: vscode.Memento, request: PageRequest): void {
  const { page, hide, click, css, cssText, waitFor, storageState } = request;
  void memory.update(keyOf(page), { hide, click, css, cssText, waitFor, storageState });
}

export function recallCapture(memory: vscode.Memento, page: string): PageRequest {
  return { ...memory.get<Partial<PageRequest>>(keyOf(page)), page };
}
