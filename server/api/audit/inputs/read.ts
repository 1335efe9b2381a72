import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { APIRequest } from 'playwright-core';
import { raceSignal } from 'race-signal';
import type { AuditRequest } from '../../../../common/advice/audit';
import { SaliencyError } from '../../../../common/base/errors';
import { isOwnDevServer } from '../../../../common/pages/addresses';
import { DEFAULT_PAGE_SETTINGS } from '../../../../common/pages/types';
import { causeOf } from '../../../base/files';
import { firstLine } from '../../../capture/base/faults';

/** The sitemap protocol's own limit. */
const MOST_BYTES = 50 * 2 ** 20;
const MOST_REDIRECTS = 10;

type ClientOptions = Parameters<APIRequest['newContext']>[0];

export type Read = (url: URL) => Promise<string>;

/** Reads a list of pages from a file or a server, signed in as the pages will be. It may be compressed with gzip. */
export function reader(settings: Pick<AuditRequest, 'timeout' | 'storageState'>, signal?: AbortSignal): Read {
  const { timeout = DEFAULT_PAGE_SETTINGS.timeout, storageState } = settings;

  /** It follows redirects itself, since only the dev server's own certificate is exempt from the check. */
  async function download(url: URL, asked = url, redirects = 0): Promise<Buffer> {
    const { request } = await import('playwright-core');
    const ignoreHTTPSErrors = isOwnDevServer(url, asked);
    const client = await request.newContext({ storageState, ignoreHTTPSErrors } as ClientOptions);
    try {
      const response = await raceSignal(client.get(url.href, { timeout: 1000 * timeout, maxRedirects: 0 }), signal);
      const { location } = response.headers();
      if (location && !response.ok() && redirects < MOST_REDIRECTS)
        return await download(new URL(location, url), asked, redirects + 1);
      if (!response.ok()) throw new Error(`the server answered ${response.status()} ${response.statusText()}`.trim());
      return await response.body();
    } finally {
      await client.dispose();
    }
  }

  return async (url) => {
    try {
      const bytes = await (url.protocol === 'file:' ? readFile(url) : download(url));
      const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
      return new TextDecoder().decode(isGzip ? await promisify(gunzip)(bytes, { maxOutputLength: MOST_BYTES }) : bytes);
    } catch (cause) {
      signal?.throwIfAborted();
      const fault = firstLine(causeOf(cause));
      const isRefused = fault.includes('ECONNREFUSED');
      throw new SaliencyError('input', isRefused ? 'nothing is listening there. Is the server running?' : fault, {
        cause,
      });
    }
  };
}
