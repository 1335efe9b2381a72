import { dirname, join } from 'pathe';
import type { Region } from '../attention/regions';
import { imageKey, readRegions } from './regions';
import { CONFIG_NAME } from './schema';

/** Reads a configuration by its path. Undefined if there is no such file. */
export type ReadConfig = (path: string) => Promise<string | undefined>;

export interface FoundRegions {
  /** The configuration that holds the regions, or else the one to save new regions in. */
  config: string;
  regions: Region[];
}

/**
 * The one rule for finding an image's regions: they are in the nearest configuration above the image that has any for
 * it, or else in the configuration of `home`, which is the workspace or the current folder. Paths are absolute.
 */
export async function findRegions(image: string, home: string, read: ReadConfig): Promise<FoundRegions> {
  const folders = new Set<string>();
  for (let folder = dirname(image); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  let nearest: string | undefined;
  for (const folder of folders.add(join(home))) {
    const config = join(folder, CONFIG_NAME);
    const text = await read(config);
    if (text === undefined) continue;
    const regions = readRegions(text, imageKey(config, image), config);
    if (regions.length) return { config, regions };
    if (config.startsWith(join(home, '/'))) nearest ??= config;
  }
  return { config: nearest ?? join(home, CONFIG_NAME), regions: [] };
}
