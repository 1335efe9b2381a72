import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Noted } from '../../../../common/base/notes';
import { urlOf } from '../../../../common/pages/addresses';
import { DEFAULT_PAGE_SETTINGS as DEFAULTS, type PageSettings } from '../../../../common/pages/types';

/**
 * The same for every capture of one page, however it was spelt, so that each replaces the last. It has the query as it
 * was typed, so it is only ever hashed.
 */
export function identityOf(typed: string, { url, noteKinds }: { url: string } & Noted): string {
  const address = new URL(url);
  const asked = urlOf(typed.trim());
  if (asked && !noteKinds.includes('redirect')) Object.assign(address, { search: asked.search, hash: asked.hash });
  return address.protocol === 'file:' ? fileURLToPath(address) + address.search + address.hash : address.href;
}

/** Each way of capturing a page has files of its own. */
export function stemOf(url: string, { viewport, colorScheme, fullPage }: PageSettings): string {
  const { protocol, host, pathname } = new URL(url);
  const traits = [
    protocol === 'file:' ? parse(fileURLToPath(url)).name : host + pathname,
    viewport !== DEFAULTS.viewport && viewport,
    colorScheme === 'dark' && 'dark',
    fullPage && 'full',
  ];
  const words = traits.filter(Boolean).join('-');
  return words.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/-$/, '') || 'page';
}
