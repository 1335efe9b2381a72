import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { basename, dirname, join, normalize, relative } from 'pathe';
import type { ConfigFiles } from '../../client/regions/editing/draft';
import { Keeper, type Side } from '../../client/regions/editing/keeper';
import { applyMoves } from '../../client/regions/editing/moves';
import type { Deletion } from '../../client/regions/editing/deletions';
import { isAddress } from '../../common/config/owners';
import { CONFIG_NAME } from '../../common/config/schema';
import type { SavedRegions } from '../../common/protocol/view';
import { scratch } from '../support/scratch';

export const SIZE = { width: 400, height: 200 };
export const logo = { name: 'Logo', x: 10, y: 20, width: 30, height: 40 };
export const buy = { name: 'Buy', x: 50, y: 60, width: 70, height: 80 };

/** A folder on disk with the region store over it, as the editor would have. `configs` are by their folders. */
export function workspace(configs: Record<string, object | string> = {}) {
  const textOf = (config: object | string) => (typeof config === 'string' ? config : JSON.stringify(config, null, 2));
  const entries = Object.entries(configs).map(([folder, config]) => [join(folder, CONFIG_NAME), textOf(config)]);
  const home = normalize(scratch(Object.fromEntries(entries)));
  const writes: string[] = [];
  let deletions: Deletion[] = [];
  const files: ConfigFiles = {
    read: async (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined),
    async write(path, text) {
      writes.push(relative(home, path));
      writeFileSync(path, text);
    },
    list: async () =>
      readdirSync(home, { recursive: true, encoding: 'utf8' }).flatMap((path) =>
        basename(path) === CONFIG_NAME ? join(home, path) : [],
      ),
    homeOf: (path) => (path.startsWith(`${home}/`) ? home : undefined),
    nameOf: (path) => relative(home, path),
  };
  const side = (name: string, viewport?: string): Side => ({
    owner: { at: isAddress(name) ? name : join(home, name), viewport },
    home,
    files,
  });
  const text = (folder = '.') => readFileSync(join(home, folder, CONFIG_NAME), 'utf8');

  return {
    writes,
    savedState: () => JSON.stringify(deletions),
    side,
    text,
    json: (folder?: string) => parse(text(folder)),
    put: (content: string) => writeFileSync(join(home, CONFIG_NAME), content),

    async open(after: string | Side, { before = undefined as Side | undefined, size = SIZE } = {}) {
      const shown: SavedRegions[] = [];
      const sides = { after: typeof after === 'string' ? side(after) : after, before };
      const log = { read: () => deletions, write: (kept: Deletion[]) => (deletions = JSON.parse(JSON.stringify(kept))) };
      const keeper = new Keeper(sides, log, (regions) => shown.push(regions));
      keeper.fit(before ? [size, size] : [size]);
      await keeper.reload();
      const save = (...edit: Parameters<Keeper['save']>) => (keeper.save(...edit), keeper.saved());
      return { keeper, shown, save, regions: shown[0].after };
    },

    /** What does not exist is made first, as an empty file. */
    move(from: string, to: string) {
      const [source, target] = [join(home, from), join(home, to)];
      for (const path of [source, target]) mkdirSync(dirname(path), { recursive: true });
      if (!existsSync(source)) writeFileSync(source, '');
      renameSync(source, target);
      return applyMoves(files, [{ from: source, to: target }]);
    },
  };
}
