import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SaliencyError } from '../../common/base/errors';
import { pageName, urlOf } from '../../common/pages/addresses';
import { causeOf } from '../base/files';

/** The URL that a user means by a URL, a host and port, or a path relative to `folder`. */
export async function resolvePage(page: string, folder = '.'): Promise<URL> {
  const refuse = (cause: string) => new SaliencyError('input', `${pageName(page)}: ${cause}`);
  const address = urlOf(page.trim());
  const url = address === undefined ? pathToFileURL(resolve(folder, page)) : address;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  if (url?.protocol !== 'file:') throw refuse('not a valid http, https or file URL');
  try {
    if ((await stat(url)).isDirectory()) throw new Error('is a folder; name the HTML file in it');
  } catch (error) {
    const looksLikeHost = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(page) && !/\.x?html?$/i.test(page);
    throw refuse(causeOf(error) + (looksLikeHost ? `. For a site, write https://${pageName(page)}` : ''));
  }
  return url;
}
