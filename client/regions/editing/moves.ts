import { findNodeAtLocation } from 'jsonc-parser';
import { basename, dirname, isAbsolute, relative } from 'pathe';
import { messageOf } from '../../../common/base/errors';
import { replacing, type Edit } from '../../../common/config/edits';
import { configsAbove, findRegions } from '../../../common/config/lookup';
import { idOf, keyOfOwner, ownerOfKey, resolveIn, type Owner } from '../../../common/config/owners';
import type { RegionFile } from '../../../common/config/region-file';
import { PATH_KEYS } from '../../../common/config/schema';
import { editConfigs, type ConfigFiles, type Draft } from './draft';

/** A file or folder that has been renamed or moved. Paths are absolute. */
export interface Move {
  from: string;
  to: string;
}

/** Makes regions and checks follow their files. Answers with the fault of each configuration that could not follow. */
export function applyMoves(files: ConfigFiles, moves: readonly Move[]): Promise<string[]> {
  const backwards = moves.map(({ from, to }) => ({ from: to, to: from }));
  return editConfigs(files, async (draft) => {
    const faults: string[] = [];
    const strays: { config: string; owner: Owner }[] = [];
    for (const config of await files.list()) {
      const wasAt = moved(config, backwards);
      try {
        await draft.edit(config, (file) => {
          const lists = listsOf(file, wasAt, moves);
          const left = lists.filter(({ was, now }) => was.at !== now.at && !configsAbove(now.at).includes(config));
          strays.push(...left.map(({ now }) => ({ config, owner: now })));
          return rekey(file.edit(checkEdits(file, wasAt, moves)), lists);
        });
      } catch (error) {
        const text = await files.read(config).catch(() => undefined);
        if (moves.some(({ from }) => text?.includes(basename(from)) ?? true)) faults.push(messageOf(error));
      }
    }
    for (const { config, owner } of strays) await rehome(draft, config, owner).catch((e) => faults.push(messageOf(e)));
    return faults;
  });
}

function moved(path: string, moves: readonly Move[]): string {
  const name = path.normalize();
  const move = moves.find(({ from }) => `${name}/`.startsWith(`${from.normalize()}/`));
  return move ? move.to + name.slice(move.from.normalize().length) : path;
}

/** `wasAt` is where the configuration was before the moves, and so what its paths are relative to. */
function checkEdits({ document, path }: RegionFile, wasAt: string, moves: readonly Move[]): Edit[] {
  const nodes = (document.find(['checks'])?.children ?? []).flatMap((check) =>
    ['image', 'page', ...PATH_KEYS].flatMap((key) => findNodeAtLocation(check, [key]) ?? []),
  );
  return nodes.flatMap((node) => {
    const written: unknown = node.value;
    if (typeof written !== 'string' || !written) return [];
    const at = moved(resolveIn(wasAt, written), moves);
    if (idOf({ at }) === idOf({ at: resolveIn(path, written) })) return [];
    return replacing(node, isAbsolute(written) ? at : relative(dirname(path), at));
  });
}

interface List {
  key: string;
  was: Owner;
  now: Owner;
}

function listsOf({ document }: RegionFile, wasAt: string, moves: readonly Move[]): List[] {
  return (document.find(['regions'])?.children ?? []).map(({ children }) => {
    const key = children![0].value as string;
    const was = ownerOfKey(wasAt, key);
    return { key, was, now: { ...was, at: moved(was.at, moves) } };
  });
}

function rekey(file: RegionFile, lists: List[]): RegionFile {
  const ownerOf = ({ key }: List) => ownerOfKey(file.path, key);
  const stale = lists.filter((list) => idOf(ownerOf(list)) !== idOf(list.now));
  const kept = new Set(lists.filter((list) => !stale.includes(list)).map(({ now }) => idOf(now)));
  // A file that replaced another has two lists. Its own is merged into the other's.
  const merged = stale.filter(({ now }) => kept.has(idOf(now)));
  const rest = merged.reduce((into, list) => copy(file, ownerOf(list), into, list.now).removeList(ownerOf(list)), file);
  const keyOf = (list: List) => rest.nodeOf(ownerOf(list))!.parent!.children![0];
  return rest.edit(
    stale.filter((list) => !merged.includes(list)).map((list) => replacing(keyOf(list), keyOfOwner(file.path, list.now))),
  );
}

/** The regions of a file that has left a configuration's folder go to where they will be found. */
async function rehome(draft: Draft, config: string, owner: Owner): Promise<void> {
  const home = draft.files.homeOf(owner.at);
  const source = (await draft.open(config))!;
  if (!home || !source.nodeOf(owner)) return;
  await draft.edit((await findRegions(owner, home, draft.open)).config, (into) => copy(source, owner, into, owner));
  await draft.edit(config, (file) => file.removeList(owner));
}

/** Copies regions as they are written. They replace those of the same names. */
function copy(source: RegionFile, from: Owner, into: RegionFile, to: Owner): RegionFile {
  const textOf = (name?: string) => source.document.sourceOf(source.nodeOf(from, name)!);
  if (!into.nodeOf(to)) return into.insertList(to, textOf());
  return source.regionsOf(from).reduce((file, { name }) => file.remove(to, name).insert(to, [textOf(name)]), into);
}
