import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { count } from '../../../../common/advice/audit';
import { messageOf, SaliencyError } from '../../../../common/base/errors';
import { isLoopback, pageName } from '../../../../common/pages/addresses';
import type { Read } from './read';
import type { Listing, Subject } from './subject';

/** The most sitemaps that are read for one input, its index included. */
const MOST_SITEMAPS = 50;

type Entries = { loc?: unknown }[] | undefined;

const parser = new XMLParser({
  removeNSPrefix: true,
  parseTagValue: false,
  isArray: (tag) => tag === 'url' || tag === 'sitemap',
});

/** The pages of a sitemap, or of the sitemaps in an index. It reads on only until it has more than `limit`. */
export async function listSitemap(start: URL, name: string, read: Read, limit: number): Promise<Listing> {
  const sitemaps = new Map([[start.href, start]]);
  const pages = new Map<string, Subject>();
  let [opened, foreign] = [0, 0];
  const notes = [];

  for (const sitemap of sitemaps.values()) {
    if (pages.size > limit) break;
    if (++opened > MOST_SITEMAPS) {
      notes.push(`${name}: only the first ${MOST_SITEMAPS} sitemaps were read.`);
      break;
    }
    try {
      const { urls, children } = parse(await read(sitemap));
      const own = (locations: string[], place: (url: URL) => URL | undefined) =>
        locations.flatMap((location) => {
          const url = URL.parse(location);
          const placed = url && /^https?:$/.test(url.protocol) ? place(url) : undefined;
          if (!placed) foreign++;
          return placed ?? [];
        });
      for (const { href } of own(urls, (url) => onSite(url, sitemap)))
        pages.set(href, { name: pageName(href), page: href });
      for (const url of own(children, (url) => beside(url, sitemap) ?? onSite(url, sitemap)))
        sitemaps.set(url.href, url);
    } catch (error) {
      if (sitemap === start || !(error instanceof SaliencyError)) throw error;
      const child = pageName(sitemap.href);
      pages.set(sitemap.href, { name: child, error: `${child}: ${messageOf(error)}` });
    }
  }
  if (foreign) notes.push(`${name}: left out ${count(foreign, 'link')} to other sites or to files.`);
  return { subjects: [...pages.values()], notes };
}

function parse(xml: string): { urls: string[]; children: string[] } {
  let document: { urlset?: { url: Entries }; sitemapindex?: { sitemap: Entries } };
  try {
    document = parser.parse(xml) as typeof document;
  } catch (cause) {
    throw new SaliencyError('input', 'not a sitemap: its XML is broken', { cause });
  }
  if (!('urlset' in document || 'sitemapindex' in document)) {
    throw new SaliencyError('input', 'not a sitemap: it has neither <urlset> nor <sitemapindex>');
  }
  const locations = (entries: Entries = []) => entries.flatMap(({ loc }) => (typeof loc === 'string' ? loc : []));
  return { urls: locations(document.urlset?.url), children: locations(document.sitemapindex?.sitemap) };
}

/**
 * A sitemap that a server gives speaks only for that server, so it cannot lead the browser elsewhere.
 * A dev server's lists the addresses that its pages will have once published, and means its own.
 */
function onSite(url: URL, sitemap: URL): URL | undefined {
  if (sitemap.protocol === 'file:') return url;
  const siteOf = ({ host }: URL) => host.replace(/^www\./, '');
  const isUnpublished = isLoopback(sitemap) && !isLoopback(url);
  if (siteOf(url) !== siteOf(sitemap) && !isUnpublished) return undefined;
  if (url.origin !== sitemap.origin && !isLoopback(sitemap)) return url;
  return Object.assign(new URL(sitemap), { pathname: url.pathname, search: url.search, hash: url.hash });
}

/** A build writes an index and its sitemaps into one folder. */
function beside(url: URL, index: URL): URL | undefined {
  const file = new URL(`./${posix.basename(url.pathname)}`, index);
  return index.protocol === 'file:' && /\.xml(\.gz)?$/i.test(file.pathname) && existsSync(file) ? file : undefined;
}
