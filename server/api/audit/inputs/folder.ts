import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { IMAGE_NAME } from '../../../../common/base/image-files';
import type { Listing } from './subject';

const PAGE_NAME = /\.x?html?$/i;
const SKIPPED = /^(\.|node_modules$|saliency-out$|saliency-(audit|report)\.html$)/;

/** A folder's pages, those nearest its top first. Its images count only if it has no pages, whose parts they would be. */
export async function listFolder(folder: string, name: string, out?: string): Promise<Listing> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const files: string[] = [];
  const folders = [''];
  for (const below of folders) {
    const entries = await readdir(join(folder, below), { withFileTypes: true });
    const rank = (name: string) => Number(!name.startsWith('index.'));
    for (const entry of entries.sort((a, b) => rank(a.name) - rank(b.name) || compare(a.name, b.name))) {
      const path = join(below, entry.name);
      if (SKIPPED.test(entry.name) || (out && resolve(folder, path) === resolve(out))) continue;
      (entry.isDirectory() ? folders : files).push(path);
    }
  }
  const pages = files.filter((file) => PAGE_NAME.test(file));
  const subjects = pages.length
    ? pages.map((file) => ({ name: join(name, file), page: join(folder, file) }))
    : files.filter((file) => IMAGE_NAME.test(file)).map((file) => ({ name: join(name, file), image: join(folder, file) }));
  return { subjects };
}
