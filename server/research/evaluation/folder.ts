import { readdir } from 'node:fs/promises';
import { extname, posix } from 'node:path';
import { SaliencyError } from '../../../common/base/errors';
import { IMAGE_NAME } from '../../../common/base/image-files';
import { unreadable } from '../../base/files';

/** The images in a folder and below it, to be looked up by the names that people type. */
export interface FolderIndex {
  folder: string;
  /** Paths below the folder, with forward slashes. */
  images: string[];
  /** The image of this name. Case, Unicode form, leading folders and the extension may differ, while only one fits. */
  find(name: string): string | undefined;
}

export async function indexFolder(folder: string): Promise<FolderIndex> {
  const entries = await readdir(folder, { recursive: true }).catch(unreadable(folder));
  const paths = entries.map(withSlashes).filter((path) => !posix.basename(path).startsWith('.'));
  const images = paths.filter((path) => IMAGE_NAME.test(path)).sort();
  const exact = new Set(images);
  const loose = new Map<string, string[]>();
  for (const image of images) {
    const name = loosely(image);
    for (const key of [name, withoutExtension(name)]) loose.set(key, [...(loose.get(key) ?? []), image]);
  }
  return {
    folder,
    images,
    find(name) {
      if (exact.has(name)) return name;
      const parts = loosely(name).split('/');
      const tails = parts.map((_, start) => parts.slice(start).join('/'));
      const fits = tails.map((tail) => loose.get(tail)).find(Boolean) ?? [];
      if (fits.length > 1) throw new SaliencyError('input', `${folder}: "${name}" could be ${fits.join(' or ')}`);
      return fits[0];
    },
  };
}

export function withoutExtension(name: string): string {
  return name.slice(0, name.length - extname(name).length);
}

const withSlashes = (path: string) => path.replaceAll('\\', '/');
const loosely = (name: string) => withSlashes(name).normalize('NFKC').toLowerCase();
