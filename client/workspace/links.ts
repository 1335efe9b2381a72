import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Every path whose change would change a file's content: its own, and each that its links lead through. */
export function pathsBehind(path: string): string[] {
  const paths = new Set([path]);
  for (const each of paths) {
    try {
      const folder = realpathSync(dirname(each));
      paths.add(join(folder, basename(each)));
      paths.add(resolve(folder, readlinkSync(each)));
    } catch {
      // It is missing, or is no link, so the chain ends here.
    }
  }
  return [...paths];
}
