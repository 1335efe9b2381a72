import type { Region } from '../../../common/attention/regions';
import { findRegions, type FoundRegions } from '../../../common/config/lookup';
import type { Owner } from '../../../common/config/owners';
import { fitRegion, isSameBox, storeRegion } from '../../../common/config/scaling';
import type { Size } from '../../../common/geometry/types';
import { deleteRegion, restoreRegion, type Deletion } from './deletions';
import type { Draft } from './draft';
import { renameRegion, type Rename } from './renames';

/** What the user did in one gesture: the regions of one image before and after it, at the size that it showed at. */
export interface Step {
  owner: Owner;
  home: string;
  size?: Size;
  from: Region[];
  to: Region[];
}

export function onlyMoves({ from, to }: Step): boolean {
  return from.length === to.length && from.every(({ name }, index) => name === to[index].name);
}

/**
 * Makes the same change in the configurations, and leaves alone what others have changed there meanwhile.
 * It adds to `deletions`, from which an undo gets back the user's own fields and comments.
 */
export async function applyStep(draft: Draft, step: Step, deletions: Deletion[]): Promise<void> {
  const { owner, home, to } = step;
  const find = async () => {
    const found = await findRegions(owner, home, draft.open);
    if (found.fault) throw found.fault;
    return found;
  };
  const shown = new Map(step.from.map((region) => [region.name, region]));
  const rename = renameOf(step);
  if (rename) {
    await renameRegion(draft, owner, home, rename);
    shown.set(rename.to, shown.get(rename.from)!).delete(rename.from);
  }

  const { holders } = await find();
  const wanted = new Set(to.map(({ name }) => name));
  for (const [name, path] of [...holders].filter(([name]) => shown.has(name) && !wanted.has(name))) {
    deletions.push(await deleteRegion(draft, path, owner, name));
  }
  const drawn = new Map<string, Region>();
  for (const region of to.toReversed()) {
    const old = shown.get(region.name);
    if (old ? !isSameBox(old, region) : !(await restoreRegion(draft, step, region, deletions)))
      drawn.set(region.name, region);
  }
  if (drawn.size) await place(draft, step, drawn, await find());
}

/** Regions that lack the size get it too, so that all follow a scaled image alike. */
async function place(draft: Draft, { owner, size }: Step, drawn: Map<string, Region>, found: FoundRegions) {
  const { regions, holders, config } = found;
  const stored = [
    ...regions.map((old) => storeRegion(drawn.get(old.name) ?? fitRegion(old, size), size, old)),
    ...[...drawn.values()].reverse().flatMap((region) => (holders.has(region.name) ? [] : storeRegion(region, size))),
  ];
  for (const path of new Set([...holders.values(), config])) {
    const own = stored.filter(({ name }) => (holders.get(name) ?? config) === path);
    await draft.edit(path, (file) => file.set(owner, own));
  }
}

/** A region is renamed if another name stands at its place in the list. This holds for an undo too. */
function renameOf({ from, to }: Step): Rename | undefined {
  const others = from.length === to.length ? from.filter(({ name }, index) => name !== to[index].name) : [];
  return others.length === 1 ? { from: others[0].name, to: to[from.indexOf(others[0])].name } : undefined;
}
