import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { pageName } from '../../common/pages/addresses';
import { SignInRequest } from '../../common/protocol/daemon-sign-in';
import type { Daemon } from '../daemon/daemon';
import { completeRequest, conceal, typedAddresses } from '../pages/requests';
import { inform, withCancel } from '../workspace/notify';
import { requireTrust } from '../workspace/settings';
import { signIns } from '../workspace/sign-ins';
import { siteOf, spelledOut } from '../workspace/sites';
import { askForPage } from './pages';

/** Opens a browser at a page, and keeps its cookies and storage for that page's site once the user has closed it. */
export async function signIn(daemon: Daemon, memory: vscode.Memento, target: unknown): Promise<void> {
  requireTrust('Signing in');
  const typed = typeof target === 'string' ? target : await askForPage(memory, 'Sign In to a Site');
  if (!typed) return;
  const page = spelledOut(typed);
  const site = siteOf(page);
  if (!site) throw new SaliencyError('input', `${pageName(page)}: not the address of a site`);
  const request = await completeRequest({ page: await conceal(page) });
  const state = await withCancel(`Sign in to ${site} in the browser that opens, then close its window`, ({ token }) =>
    daemon.request(SignInRequest, request, token),
  );
  if (!state) return;
  await signIns.set(site, state);
  inform(`Pages of ${site} are now captured with this sign-in.`);
}

/** Also forgets the passwords and tokens that were typed in that site's addresses. */
export async function signOut(target: unknown): Promise<void> {
  const addresses = Object.entries(await typedAddresses.all());
  const known = new Set([...Object.keys(await signIns.all()), ...addresses.flatMap(([, page]) => siteOf(page) ?? [])]);
  if (!known.size) return inform('No sign-in is stored.');
  const site =
    typeof target === 'string'
      ? siteOf(target)
      : await vscode.window.showQuickPick([...known].sort(), { title: 'Forget a Sign-In' });
  if (!site) return;
  for (const [name, page] of addresses) if (siteOf(page) === site) await typedAddresses.set(name, undefined);
  await signIns.set(site, undefined);
  inform(`The sign-in for ${site} is forgotten.`);
}
