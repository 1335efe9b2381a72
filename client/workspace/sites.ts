import { fileURLToPath } from 'node:url';
import { urlOf } from '../../common/pages/addresses';

/** The scheme, host and port of a page. Undefined for a file. */
export function siteOf(page: string): string | undefined {
  const url = urlOf(page);
  return url?.protocol.startsWith('http') ? url.origin : undefined;
}

/** Spells out what a user may type for a page: a bare port is on localhost, and a `file:` URL is a path. */
export function spelledOut(typed: string): string {
  const url = urlOf(typed);
  if (url?.protocol === 'file:' && !url.search && !url.hash) return fileURLToPath(url);
  return typed.replace(/^:?(?=\d{2,5}([/?#]|$))/, 'http://localhost:');
}
