import { basename, isAbsolute, relative, sep } from 'node:path';

/** A path from the project's folder, or else the file's name. A report is sent on, and should not tell where its author keeps things. */
export function shortPath(path: string, roots: string[] = [process.cwd()]): string {
  const below = roots.map((root) => relative(root, path)).find((way) => way.split(sep)[0] !== '..' && !isAbsolute(way));
  return (below || basename(path)).replaceAll(sep, '/');
}
