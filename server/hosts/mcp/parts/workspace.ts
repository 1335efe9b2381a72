import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SaliencyError } from '../../../../common/base/errors';
import { pageName, urlOf } from '../../../../common/pages/addresses';

/** The folders that an agent may read under. */
export class Workspace {
  /** Each root as it was named, and as it really is. */
  private constructor(private readonly folders: { named: string; real: string }[]) {}

  static async open(roots: string[]): Promise<Workspace> {
    const folders = roots.map(async (root) => ({ named: resolve(root), real: await realPathOf(resolve(root)) }));
    return new Workspace(await Promise.all(folders));
  }

  get roots(): string[] {
    return this.folders.map(({ named }) => named);
  }

  /** The name is judged first, since even asking where a path leads may call another machine on Windows. */
  async mayRead(path: string): Promise<boolean> {
    if (!this.folders.some(({ named, real }) => isUnder(named, path) || isUnder(real, path))) return false;
    const target = await realPathOf(path);
    return this.folders.some(({ real }) => isUnder(real, target));
  }

  /** The absolute path of a file that may be read. A relative path is looked for under each root in turn. */
  async file(path: string): Promise<string> {
    const url = urlOf(path.trim());
    const paths = url?.protocol === 'file:' ? [fileURLToPath(url)] : this.roots.map((root) => resolve(root, path));
    const allowed = [];
    for (const each of paths) if (await this.mayRead(each)) allowed.push(each);
    if (allowed.length) return allowed.find((each) => existsSync(each)) ?? allowed[0];
    const which = this.roots.join(' and ') || 'empty. Open a folder, or start the server as "saliency mcp <folder>"';
    throw new SaliencyError('input', `${pageName(path)}: outside the workspace, which is ${which}`);
  }

  /** A web address as it is, and a file as the URL of one that may be read. */
  async page(page: string): Promise<string> {
    if (isWebAddress(page)) return page;
    const { search = '', hash = '' } = urlOf(page.trim()) ?? {};
    return pathToFileURL(await this.file(page)).href + search + hash;
  }

  /** As an agent would write it: relative to the root, where there is only one. */
  shorten(path: string): string {
    const root = this.folders.length === 1 && Object.values(this.folders[0]).find((each) => isUnder(each, path));
    return root ? relative(root, path).replaceAll(sep, '/') : path;
  }
}

/** Anything but a path or a `file:` URL. The capture refuses those that are not http or https. */
export function isWebAddress(page: string): boolean {
  const url = urlOf(page.trim());
  return url !== undefined && url?.protocol !== 'file:';
}

export function isUnder(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** For a path that leads nowhere, the real path of the nearest folder on its way. Reading it will name the fault. */
function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : resolve(await realPathOf(dirname(path)), relative(dirname(path), path)),
  );
}
