import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SaliencyError } from '../errors';
import { causeOf } from '../files';

/** The URL that a user means by a URL, a host and port, or a path relative to `folder`. */
export async function resolvePage(page: string, folder = '.'): Promise<URL> {
  const address = /^(localhost(:\d+)?|[\w.-]+:\d+|\[[\da-f:]+\]:\d+)([/?#]|$)/i.test(page) ? `http://${page}` : page;
  if (!/^[a-z][a-z\d+.-]+:\/\//i.test(address)) return existing(pathToFileURL(resolve(folder, page)), page);
  const url = URL.parse(address);
  if (url?.protocol === 'file:') return existing(url, page);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new SaliencyError('input', `${page}: not a valid http, https or file URL`);
}

/** For messages and reports: without the user name and password. */
export function pageName(page: string): string {
  return page.replace(/^(https?:\/\/)[^/]*@/i, '$1');
}

async function existing(url: URL, page: string): Promise<URL> {
  const refuse = (cause: string) => new SaliencyError('input', `${page}: ${cause}`);
  const stats = await stat(fileURLToPath(url)).catch((error: unknown) => {
    const looksLikeHost = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(page) && !/\.x?html?$/i.test(page);
    throw refuse(causeOf(error) + (looksLikeHost ? `. For a site, write https://${page}` : ''));
  });
  if (stats.isDirectory()) throw refuse('is a folder; name the HTML file in it');
  return url;
}
