import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { memo } from '../../../common/base/maps';

export interface SourceFile {
  path: string;
  text: string;
}

type Fit = boolean | number;

/** A served folder or a package of a monorepo is looked for this deep under a root, and among this many folders. */
const DEEPEST = 4;
const MOST_FOLDERS = 400;
const LARGEST_FILE = 20_000_000;
/** Folders of packages, and those that frameworks generate. */
const NOT_WRITTEN = /^(node_modules|\.(svelte-kit|nuxt|next|astro))$/;

/** The only door to the user's files. It opens none whose real path lies outside the roots, and none of a package. */
export class SourceFiles {
  private readonly realRoots: Promise<(string | undefined)[]>;

  constructor(private readonly roots: string[]) {
    this.realRoots = Promise.all(roots.map((root) => realpath(root).catch(() => undefined)));
  }

  readonly read = memo(async (path: string): Promise<SourceFile | undefined> => {
    try {
      const real = await realpath(path);
      const inner = (await this.realRoots).flatMap((root) => (root ? [relative(root, real).split(sep)] : []));
      if (!inner.some((steps) => steps[0] !== '..' && !isAbsolute(steps.join(sep)) && !isGenerated(steps)))
        return undefined;
      const info = await stat(real);
      return info.isFile() && info.size <= LARGEST_FILE ? { path, text: await readFile(real, 'utf8') } : undefined;
    } catch {
      return undefined;
    }
  });

  /**
   * The file that a page means by a path or a URL. Unless that is the file's own path, it is relative to some folder
   * under the roots, perhaps after a prefix. Then `fit` tells how well a file fits, and 0 refuses it.
   */
  async find(hint: string, fit: (file: SourceFile) => Fit | Promise<Fit>): Promise<SourceFile | undefined> {
    const path = pathOf(hint);
    const exact = isAbsolute(path) && (await this.read(path));
    if (exact) return exact;
    const steps = path.split(/[\\/]/).filter((step) => step && step !== '.' && step !== '..');
    if (isGenerated(steps) || hint.startsWith('file:')) return undefined;
    for (let depth = 0; depth <= DEEPEST; depth++) {
      const paths = (await this.foldersAt(depth)).flatMap(({ folder, names }) =>
        steps.flatMap((step, at) => (names.has(step) ? join(folder, ...steps.slice(at)) : [])),
      );
      const files = (await Promise.all(paths.map(this.read))).flatMap((file) => file ?? []);
      const fits = await Promise.all(files.map(async (file) => ({ file, fit: Number(await fit(file)) })));
      const [best] = fits.sort((a, b) => b.fit - a.fit);
      if (best?.fit) return best.file;
    }
    return undefined;
  }

  private readonly foldersAt = memo(async (depth: number): Promise<Listing[]> => {
    const folders = depth ? (await this.foldersAt(depth - 1)).flatMap(({ inner }) => inner) : this.roots;
    return Promise.all(folders.slice(0, MOST_FOLDERS).map(list));
  });
}

/** A page that is a file may be read wherever it is, since the user named it. */
export function filesOf(page: { url(): string }, roots: string[]): SourceFiles {
  return new SourceFiles(page.url().startsWith('file:') ? [...roots, pathOf(page.url())] : roots);
}

const isGenerated = (steps: string[]) => steps.some((step) => NOT_WRITTEN.test(step));

interface Listing {
  folder: string;
  names: Set<string>;
  inner: string[];
}

async function list(folder: string): Promise<Listing> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const inner = entries.filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
  return {
    folder,
    names: new Set(entries.map(({ name }) => name)),
    inner: inner.map(({ name }) => join(folder, name)),
  };
}

function pathOf(hint: string): string {
  try {
    if (hint.startsWith('file:')) return fileURLToPath(hint);
    const path = /^[\w-]{2,}:\/\//.test(hint) ? decodeURIComponent(hint.replace(/^.*?\/\/[^/]*|[?#].*/g, '')) : hint;
    // Vite's prefix for a file outside its root.
    return path.replace(/\?.*/, '').replace(/^\/@fs(\/(?=\w:))?/, '');
  } catch {
    return '';
  }
}

export const isSameText = (a: string, b: string) => a.replaceAll('\r', '').trim() === b.replaceAll('\r', '').trim();
