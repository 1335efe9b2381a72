import { existsSync } from 'node:fs';
import { resolve } from 'pathe';
import { findRegions, type OpenConfig } from '../../common/config/lookup';
import { RegionFile } from '../../common/config/region-file';
import type { StoredRegion } from '../../common/config/schema';
import { readConfigText } from './config-text';

/** An image's regions: those in `config`, or else those that are found from the image and the current folder. */
export async function savedRegions(image: string, config?: string): Promise<StoredRegion[]> {
  const owner = { at: resolve(image) };
  if (config) return new RegionFile(resolve(config), await readConfigText(config), config).regionsOf(owner);
  const { regions, fault } = await findRegions(owner, resolve(), configOpener());
  if (fault) throw fault;
  return regions;
}

/** Reads each configuration once. `own` stands in for the file at its path. */
export function configOpener(own?: RegionFile): OpenConfig {
  const opened = new Map<string, Promise<RegionFile | undefined>>(own && [[own.path, Promise.resolve(own)]]);
  const read = async (path: string) => (existsSync(path) ? new RegionFile(path, await readConfigText(path)) : undefined);
  return (path) => opened.get(path) ?? opened.set(path, read(path)).get(path)!;
}
