import { dirname, isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { pageKey, pageName } from '../../common/pages/addresses';
import type { PageRequest } from '../../common/pages/types';
import { Secrets } from '../workspace/secrets';
import { absolutePath, browserSetting, requireTrust } from '../workspace/settings';
import { signInFor } from '../workspace/sign-ins';

/** The addresses that hold a password or a token, as they were typed, by the key of their safe name. */
export const typedAddresses = new Secrets<string>('addresses');

/** The address in a form that may be shown and saved. What that leaves out goes to the secret storage. */
export async function conceal(page: string): Promise<string> {
  const name = pageName(page);
  if (name !== page) await typedAddresses.set(pageKey(name), page);
  return name;
}

export async function addressOf(name: string): Promise<string> {
  return (await typedAddresses.get(pageKey(name))) ?? name;
}

/** A view's request as the daemon needs it: with its secrets, absolute paths and the workspace's folders. */
export async function completeRequest(request: PageRequest): Promise<PageRequest> {
  requireTrust('Page capture');
  const { page, css, storageState } = request;
  const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath) ?? [];
  const outside = isAbsolute(page) && !vscode.workspace.getWorkspaceFolder(vscode.Uri.file(page));
  const [address, state] = await Promise.all([
    addressOf(page),
    storageState && typeof storageState === 'string' ? absolutePath(storageState) : signInFor(page),
  ]);
  return {
    ...request,
    browser: browserSetting().browser,
    page: address,
    roots: outside ? [...folders, dirname(page)] : folders,
    css: css ? absolutePath(css) : undefined,
    storageState: state,
  };
}

export function titleOf(page: string): string {
  const place = isAbsolute(page) ? vscode.workspace.asRelativePath(page) : page.replace(/^https?:\/\/|\/$/g, '');
  return `Saliency: ${place}`;
}
