import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { dirname } from 'pathe';
import * as z from 'zod/mini';
import { placesOf } from '../../../common/config/cases';
import { replacing } from '../../../common/config/edits';
import { findRegions } from '../../../common/config/lookup';
import { idOf, type Owner } from '../../../common/config/owners';
import type { RegionFile } from '../../../common/config/region-file';
import { pageShape } from '../../../common/config/schema';
import type { Draft } from './draft';

export interface Rename {
  from: string;
  to: string;
}

/** Enough of a check to tell what it measures. The rest may be half written. */
const placeSchema = z
  .object({
    image: z.optional(z.string()),
    page: z.optional(z.string()),
    baseline: z.optional(z.string()),
    viewport: pageShape.viewport,
  })
  .check(z.refine(({ image, page }) => Boolean(image ?? page)));

/**
 * Renames a region, and the name in each check that uses it. Such a check also looks the name up in its baseline and at
 * its other viewports, so the regions there are renamed with it.
 */
export async function renameRegion(draft: Draft, owner: Owner, home: string, rename: Rename): Promise<void> {
  const { holders } = await findRegions(owner, home, draft.open);
  const holder = holders.get(rename.from);
  if (!holder || holders.has(rename.to)) return;
  await draft.edit(holder, (file) => {
    return file.edit([replacing(findNodeAtLocation(file.nodeOf(owner, rename.from)!, ['name'])!, rename.to)]);
  });

  for (const path of new Set([holder, ...(await draft.files.list())])) {
    const file = await draft.open(path).catch(() => undefined);
    // A configuration's checks mean its own region, if it has one of that name.
    if (!file || file.nodeOf(owner, rename.from)) continue;
    const uses = usesIn(file, owner, rename.from);
    await draft.edit(path, () => file.edit(uses.flatMap(({ names }) => names.map((name) => replacing(name, rename.to)))));
    for (const linked of uses.flatMap(({ owners }) => owners)) await renameRegion(draft, linked, dirname(path), rename);
  }
}

/** The checks of an owner that use a name: where they write it, and all that they look it up in. */
function usesIn({ document, path }: RegionFile, owner: Owner, name: string): { names: Node[]; owners: Owner[] }[] {
  return (document.find(['checks'])?.children ?? []).flatMap((check) => {
    const { data } = placeSchema.safeParse(getNodeValue(check));
    const places = data ? placesOf(data, path) : [];
    if (!places.some((place) => idOf(place.owner) === idOf(owner))) return [];
    const names = (findNodeAtLocation(check, ['expect'])?.children ?? [])
      .flatMap((expectation) => ['region', 'outranks'].flatMap((key) => findNodeAtLocation(expectation, [key]) ?? []))
      .filter(({ value }) => value === name);
    const owners = places.flatMap(({ owner, baseline }) => (baseline ? [owner, { at: baseline }] : owner));
    return names.length ? { names, owners } : [];
  });
}
