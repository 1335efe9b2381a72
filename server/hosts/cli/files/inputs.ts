import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { IMAGE_NAME } from '../../../../common/base/image-files';
import { causeOf } from '../../../base/files';
import { tagOf } from '../../../base/provenance';

export interface Input {
  path: string;
  /** The name for its outputs, with the subfolders that lead to it. */
  stem: string;
}

/** Files as given, and each folder's images. A folder that gives none is reported to `onFault`. */
export function listInputs(paths: string[], onFault: (line: string) => void): Input[] {
  let collator: Intl.Collator | undefined;

  function walk(folder: string, below: string): Input[] {
    const { compare } = (collator ??= new Intl.Collator('en', { numeric: true }));
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return tryWalk(path, join(below, entry.name)) ?? [];
        if (!IMAGE_NAME.test(entry.name) || (entry.isFile() && tagOf(path))) return [];
        return { path, stem: join(below, parse(path).name) };
      });
  }

  function tryWalk(folder: string, below: string): Input[] | undefined {
    try {
      return walk(folder, below);
    } catch (error) {
      onFault(`${folder}: ${causeOf(error)}`);
      return undefined;
    }
  }

  return paths.flatMap((path) => {
    if (!isFolder(path)) return { path, stem: parse(path).name };
    const found = tryWalk(path, '');
    if (found?.length === 0) onFault(`${path}: no images in this folder`);
    return found ?? [];
  });
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as an image will name the cause.
    return false;
  }
}
