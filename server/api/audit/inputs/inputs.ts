import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import pMap from 'p-map';
import type { AuditRequest } from '../../../../common/advice/audit';
import { messageOf, SaliencyError } from '../../../../common/base/errors';
import { IMAGE_NAME } from '../../../../common/base/image-files';
import { pageName } from '../../../../common/pages/addresses';
import { causeOf } from '../../../base/files';
import { resolvePage } from '../../../capture/address';
import { shortPath } from '../../reports/paths';
import { listFolder } from './folder';
import { reader, type Read } from './read';
import { listSitemap } from './sitemap';
import { listStorybook } from './storybook';
import type { Listing } from './subject';

type Request = AuditRequest & { limit: number };

/** The pages and images that the inputs stand for, each once. An input that is at fault gives a subject with an error. */
export async function listSubjects(request: Request, signal?: AbortSignal): Promise<Required<Listing>> {
  const listings = await pMap(request.inputs, (input) => listInput(input, request, signal), { concurrency: 8 });
  const subjects = listings.flatMap(({ subjects }) => subjects);
  const keyed = subjects.map((one) => ['page' in one ? one.page : 'image' in one ? one.image : one.name, one] as const);
  return {
    subjects: [...new Map(keyed).values()],
    notes: listings.flatMap(({ notes = [] }) => notes),
    close: () => listings.forEach(({ close }) => close?.()),
  };
}

async function listInput(input: string, request: Request, signal?: AbortSignal): Promise<Listing> {
  const name = isAbsolute(input) ? shortPath(input, request.roots) : pageName(input);
  const failed = (error: string) => ({ subjects: [{ name, error }] });
  const isFolder = existsSync(input) && statSync(input).isDirectory();
  let url: URL;
  try {
    url = isFolder ? pathToFileURL(join(input, '/')) : await resolvePage(input);
  } catch (error) {
    return failed(messageOf(error).replace(input, () => name));
  }
  try {
    const { subjects, notes = [], close } = await list(url, name, request, reader(request, signal));
    const { limit } = request;
    if (subjects.length > limit) notes.push(`${name} has more than ${limit} pages or images. The first ${limit} were audited; a higher limit takes more.`);
    const empty = failed(`${name}: it has no pages or images`);
    return { ...(subjects.length ? { subjects: subjects.slice(0, limit) } : empty), notes, close };
  } catch (error) {
    return failed(`${name}: ${causeOf(error)}`);
  }
}

async function list(url: URL, name: string, { inputs, limit, out }: Request, read: Read): Promise<Listing> {
  const { pathname, search, hash } = url;
  if (/\.xml(\.gz)?$/i.test(pathname)) return listSitemap(url, name, read, limit);
  if (/\.json$/i.test(pathname)) return listStorybook(url, read);
  const index = new URL('index.json', /\/(index\.html)?$/.test(pathname) ? url : `${url.href}/`);

  if (url.protocol === 'file:') {
    const path = fileURLToPath(url);
    if (IMAGE_NAME.test(path)) return { subjects: [{ name, image: path }] };
    if (!pathname.endsWith('/')) return { subjects: [{ name, page: search || hash ? url.href : path }] };
    const isStorybook = existsSync(index) && existsSync(join(path, 'iframe.html'));
    return isStorybook ? listStorybook(index, read) : listFolder(path, name, out);
  }

  const page = { subjects: [{ name, page: url.href }] };
  // Only an index tells a Storybook from a site. It is not looked for under each page of a list.
  const isTop = pathname === '/' || /storybook/i.test(pathname) || (inputs.length === 1 && !/\.\w+$/.test(pathname));
  if (!isTop || search || hash) return page;
  return listStorybook(index, read).catch((error: unknown) => {
    if (error instanceof SaliencyError) return page;
    throw error;
  });
}
