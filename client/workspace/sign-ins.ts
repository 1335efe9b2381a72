import type { StorageState } from '../../common/pages/types';
import { Secrets } from './secrets';
import { siteOf } from './sites';

/** Playwright's storage state, by the origin of the page at which the user signed in. */
export const signIns = new Secrets<StorageState>('signIns');

export const onDidChangeSignIns = signIns.onDidChange;
export const allSignIns = () => signIns.all();

export async function signInFor(page: string): Promise<StorageState | undefined> {
  const site = siteOf(page);
  return site ? signIns.get(site) : undefined;
}
