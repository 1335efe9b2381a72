import { dirname, join } from 'pathe';
import { isAddress, type Owner } from './owners';
import type { RegionFile } from './region-file';
import { CONFIG_NAME, type StoredRegion } from './schema';

/** Reads a configuration by its absolute path. Undefined if there is no such file. */
export type OpenConfig = (path: string) => Promise<RegionFile | undefined>;

export interface FoundRegions {
  regions: StoredRegion[];
  /** The path of the configuration that holds each region, by its name. */
  holders: Map<string, string>;
  /** Where new regions go. With a fault, the configuration that has it. */
  config: string;
  /** Why a configuration that may hold some could not be read. */
  fault?: Error;
}

/**
 * The one rule for finding regions. They are those of every configuration above the image or HTML file, and then of
 * `home`, which is the workspace or the current folder. Of two with one name, the nearer counts. A check passes its own
 * configuration as `first`. Paths are absolute.
 */
export async function findRegions(owner: Owner, home: string, open: OpenConfig, first?: string): Promise<FoundRegions> {
  const above = configsAbove(isAddress(owner.at) ? join(home, CONFIG_NAME) : owner.at);
  const [regions, holders] = [[] as StoredRegion[], new Map<string, string>()];
  let nearest: string | undefined;
  let faulty: Pick<FoundRegions, 'config' | 'fault'> | undefined;
  for (const config of new Set([first ?? [], above, join(home, CONFIG_NAME)].flat())) {
    const file = await open(config).catch((fault: Error) => {
      if (!regions.length) faulty ??= { config, fault };
    });
    if (!file) continue;
    if (config.startsWith(join(home, '/'))) nearest ??= config;
    for (const region of file.regionsOf(owner).filter(({ name }) => !holders.has(name))) {
      regions.push(region);
      holders.set(region.name, config);
    }
  }
  const [config = nearest ?? join(home, CONFIG_NAME)] = holders.values();
  return { regions, holders, config, ...faulty };
}

/** Where a configuration for this file may be, nearest first. */
export function configsAbove(file: string): string[] {
  const folders = new Set<string>();
  for (let folder = dirname(file); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  return [...folders].map((folder) => join(folder, CONFIG_NAME));
}
