import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SaliencyError } from '../errors';
import { causeOf } from '../files';

const HOST = /^([^/\\@]+@)?(localhost(:\d+)?|[\w.-]+:\d+|\[[\da-f:]+\]:\d+)([/?#]|$)/i;

/** The URL that a user means by a URL, a host and port, or a path relative to `folder`. */
export async function resolvePage(page: string, folder = '.'): Promise<URL> {
  const refuse = (cause: string) => new SaliencyError('input', `${pageName(page)}: ${cause}`);
  const address = HOST.test(page) ? `http://${page}` : page;
  const url = /^[a-z][a-z\d+.-]+:\/\//i.test(address) ? URL.parse(address) : pathToFileURL(resolve(folder, page));
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  if (url?.protocol !== 'file:') throw refuse('not a valid http, https or file URL');
  try {
    if ((await stat(url)).isDirectory()) throw new Error('is a folder; name the HTML file in it');
  } catch (error) {
    const looksLikeHost = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(page) && !/\.x?html?$/i.test(page);
    throw refuse(causeOf(error) + (looksLikeHost ? `. For a site, write https://${page}` : ''));
  }
  return url;
}

/** For messages and reports: without the user name and password. */
export function pageName(page: string): string {
  return page.replace(HOST.test(page) ? /^()[^/?#]*@/ : /^(https?:\/\/)[^/?#]*@/i, '$1');
}

/** For an address that the user did not type, whose query may hold a key or a sign-in's token. */
export function withoutSecrets(url: string): string {
  return pageName(url).replace(/[?#].*/s, '');
}
