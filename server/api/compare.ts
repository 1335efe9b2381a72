import type { Analysis, Hooks, ImageSource } from '../../common/attention/analysis';
import { compareAnalyses, type Comparison, type RegionsOfPair } from '../../common/attention/comparison';
import { fitRegion } from '../../common/config/scaling';
import type { Size } from '../../common/geometry/types';
import { AUTO } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import { savedRegions } from '../base/saved-regions';
import { analyze, screenHeightAt } from './analyze';
import { readWithRecord, type ReadImage } from './read';
import type { Services } from './services';

export interface ImagesToCompare {
  before: ImageSource;
  after: ImageSource;
  /** By default, the regions that are saved for each file. */
  regions?: RegionsOfPair;
  /** The configuration to read those from, instead of looking for one. */
  config?: string;
}

/** An image's size with the height of its screenfuls. */
type Screens = Size & { screenHeight: number };

/** Tells what gained and lost attention between two images. */
export async function compare(
  services: Services,
  request: ImagesToCompare,
  options?: Partial<Options>,
  hooks?: Hooks,
): Promise<Comparison> {
  const saved = (source: ImageSource) =>
    request.regions || typeof source !== 'string' ? [] : savedRegions(source, request.config);
  const [earlier, later] = [await saved(request.before), await saved(request.after)];
  const { before, after } = await analyzePair(services, request, options, hooks);
  const regions = request.regions ?? {
    before: earlier.map((region) => fitRegion(region, before)),
    after: later.map((region) => fitRegion(region, after)),
  };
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
  // A page that has grown keeps the screenful that it had.
  const shorter = earlier.width === later.width ? (earlier.height < later.height ? earlier : later) : undefined;
  const known = (image: ReadImage): Screens | undefined =>
    options.screenHeight ? { ...later, screenHeight: options.screenHeight } : (image.record ?? record);
  const run = (image: ReadImage, model: Options['model'] | undefined, like?: Screens) => {
    const screenHeight = like && screenHeightAt(like.screenHeight, like, image);
    const direction = options.direction ?? (image.record ?? record)?.direction;
    return analyze(services, image, { ...options, model, screenHeight, direction }, hooks);
  };

  const model = record && (options.model ?? 'auto') === 'auto' ? AUTO.screenshot : options.model;
  const after = await run(later, model, known(later));
  const before = await run(earlier, after.model, known(earlier));
  if (known(later)) return { before, after };

  const split = [after, before].find(({ screens }) => screens.length > 1);
  const like = split
    ? { ...split, screenHeight: split.screens[0].height }
    : shorter && { ...shorter, screenHeight: shorter.height };
  const alike = (image: ReadImage, side: Analysis) =>
    like && screenHeightAt(like.screenHeight, like, image) !== side.screens[0].height
      ? run(image, after.model, like)
      : side;
  return { before: await alike(earlier, before), after: await alike(later, after) };
}
