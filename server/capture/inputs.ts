import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { SaliencyError } from '../../common/base/errors';
import { validate } from '../../common/base/validate';
import { pageName } from '../../common/pages/addresses';
import { pageRequestSchema, storageStateSchema } from '../../common/pages/settings';
import type { PageRequest, PageSettings, StorageState } from '../../common/pages/types';
import { unreadable } from '../base/files';
import { resolvePage } from './address';

export interface Whereabouts {
  /** What the request's paths are relative to. */
  folder?: string;
  /** If given, only the local files that it accepts are read. */
  mayRead?: (path: string) => Promise<boolean>;
}

/** A request that has been checked, with the files that it names read. */
export interface Inputs extends Omit<PageSettings, 'css' | 'storageState'> {
  url: URL;
  /** For messages. */
  name: string;
  /** The rules in the file `css`. */
  sheet: string;
  storageState?: StorageState;
  roots: string[];
}

export async function readInputs(request: PageRequest, whereabouts: Whereabouts = {}): Promise<Inputs> {
  const { page, css, storageState, roots = ['.'], ...settings } = validate(pageRequestSchema, request, 'Bad page');
  const { folder = '.' } = whereabouts;
  return {
    ...settings,
    url: await resolvePage(page, folder),
    name: pageName(page),
    ...(await readFiles({ css, storageState }, whereabouts)),
    roots: roots.map((root) => resolve(folder, root)),
  };
}

export async function readFiles(
  { css, storageState }: Pick<PageRequest, 'css' | 'storageState'>,
  { folder = '.', mayRead }: Whereabouts = {},
): Promise<Pick<Inputs, 'sheet' | 'storageState'>> {
  async function read(path: string): Promise<string> {
    const file = resolve(folder, path);
    if (mayRead && !(await mayRead(file)))
      throw new SaliencyError('input', `${path}: outside the folders that may be read`);
    return new TextDecoder().decode(await readFile(file).catch(unreadable(path)));
  }
  return {
    sheet: css ? await read(css) : '',
    storageState: typeof storageState === 'string' ? parseState(await read(storageState), storageState) : storageState,
  };
}

function parseState(text: string, path: string): StorageState {
  try {
    const state = JSON.parse(text) as object;
    if ('cookies' in state || 'origins' in state) return storageStateSchema.parse(state);
  } catch {
    // The parser's own message quotes the file, which is full of secrets.
  }
  throw new SaliencyError('input', `${path}: not a Playwright storage state, which is JSON with cookies and origins`);
}
