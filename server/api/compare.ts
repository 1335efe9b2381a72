import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Analysis, Hooks, ImageSource } from '../../common/attention/analysis';
import { compareAnalyses, type Comparison, type RegionsOfPair } from '../../common/attention/comparison';
import type { Region } from '../../common/attention/regions';
import { findRegions } from '../../common/config/lookup';
import { imageKey, readRegions } from '../../common/config/regions';
import type { Size } from '../../common/geometry/types';
import { AUTO } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import { readConfigText } from '../base/config-text';
import { analyze, readWithRecord, screenHeightAt } from './analyze';
import { Services } from './services';

export interface ImagesToCompare {
  before: ImageSource;
  after: ImageSource;
  /** By default, the regions that are saved for each file. */
  regions?: RegionsOfPair;
  /** The configuration to read those from, instead of looking for one. */
  config?: string;
}

/** Tells what gained and lost attention between two images. */
export async function compare(
  services: Services,
  request: ImagesToCompare,
  options?: Partial<Options>,
  hooks?: Hooks,
): Promise<Comparison> {
  const regions = request.regions ?? {
    before: await savedRegions(request.before, request.config),
    after: await savedRegions(request.after, request.config),
  };
  const { before, after } = await analyzePair(services, request, options, hooks);
  return compareAnalyses(before, after, regions);
}

/**
 * Analyses two images with one model, and cuts them into screenfuls alike, since shares are of a screenful.
 * A capture keeps its own screenfuls. Another image takes those of the capture, or of the side that has several.
 */
export async function analyzePair(
  services: Services,
  sources: Pick<ImagesToCompare, 'before' | 'after'>,
  options: Partial<Options> = {},
  hooks?: Hooks,
): Promise<{ before: Analysis; after: Analysis }> {
  const [earlier, later] = [await readWithRecord(sources.before), await readWithRecord(sources.after)];
  const record = later.record ?? earlier.record;
  const run = (
    image: typeof later,
    model: Options['model'] | undefined,
    reference?: Size & { screenHeight: number },
  ) => {
    const screenHeight = reference && screenHeightAt(reference.screenHeight, reference, image);
    return analyze(services, image, { ...options, model, screenHeight }, hooks);
  };
  const known = (image: typeof later) =>
    options.screenHeight ? { ...later, screenHeight: options.screenHeight } : (image.record ?? record);

  const model = record && (options.model ?? 'auto') === 'auto' ? AUTO.screenshot : options.model;
  const after = await run(later, model, known(later));
  const split = (side: Analysis) =>
    side.screens.length > 1 ? { ...side, screenHeight: side.screens[0].height } : undefined;
  const before = await run(earlier, after.model, known(earlier) ?? split(after));
  const follows = !known(later) && !split(after) && split(before);
  return { before, after: follows ? await run(later, after.model, follows) : after };
}

async function savedRegions(source: ImageSource, config?: string): Promise<Region[]> {
  if (typeof source !== 'string') return [];
  if (config) return readRegions(await readConfigText(config), imageKey(resolve(config), resolve(source)), config);
  const read = async (path: string) => (existsSync(path) ? readConfigText(path) : undefined);
  return (await findRegions(resolve(source), process.cwd(), read)).regions;
}
