import { createHash } from 'node:crypto';
import type { Region } from '../../../common/attention/regions';
import { editBetween, type Edit } from '../../../common/config/edits';
import { idOf, type Owner } from '../../../common/config/owners';
import type { RegionFile } from '../../../common/config/region-file';
import { fitRegion, isSameBox } from '../../../common/config/scaling';
import type { StoredRegion } from '../../../common/config/schema';
import type { Size } from '../../../common/geometry/types';
import type { Draft } from './draft';

/**
 * What an undo needs to give a region back with the user's own fields and comments. The editor stores it, so it holds
 * nothing else of the configuration, where an address may have a password.
 */
export interface Deletion {
  /** Of the configuration. */
  path: string;
  ownerId: string;
  region: StoredRegion;
  /** The region as it was written, and its place in its list. */
  source: string;
  index: number;
  /** Gives the whole file back, as long as its text still has this digest. */
  undo: Edit;
  digest: string;
}

/** Deletes a region from the configuration at `path`, which holds it. */
export async function deleteRegion(draft: Draft, path: string, owner: Owner, name: string): Promise<Deletion> {
  const file = (await draft.open(path))!;
  const rest = file.remove(owner, name);
  await draft.edit(path, () => rest);
  const index = file.regionsOf(owner).findIndex((region) => region.name === name);
  return {
    path,
    ownerId: idOf(owner),
    region: file.regionsOf(owner)[index],
    source: file.document.sourceOf(file.nodeOf(owner, name)!),
    index,
    undo: editBetween(rest.text, file.text),
    digest: digestOf(rest),
  };
}

/** Puts a region back as it was written, if it is a deleted one. `size` is the size that its image shows at. */
export async function restoreRegion(
  draft: Draft,
  { owner, size }: { owner: Owner; size?: Size },
  region: Region,
  deletions: Deletion[],
): Promise<boolean> {
  const deletion = deletions.findLast(
    ({ ownerId, region: old }) =>
      ownerId === idOf(owner) && old.name === region.name && isSameBox(fitRegion(old, size), region),
  );
  const file = deletion && (await draft.open(deletion.path).catch(() => undefined));
  if (!file || file.nodeOf(owner, region.name)) return false;
  const { path, source, index, undo, digest } = deletion;
  await draft.edit(path, () => (digestOf(file) === digest ? file.edit([undo]) : file.insert(owner, [source], index)));
  return true;
}

const digestOf = ({ text }: RegionFile) => createHash('sha256').update(text).digest('hex');
