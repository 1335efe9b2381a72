import type { Analysis, Hooks, ImageSource } from '../../common/attention/analysis';
import { rankElements } from '../../common/attention/elements';
import { noted, notesOf } from '../../common/base/notes';
import type { Size } from '../../common/geometry/types';
import { AUTO } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import type { CaptureRecord } from '../../common/pages/types';
import { holdsWeights } from '../inference/weights/vgg-weights';
import { readWithRecord } from './read';
import type { Services } from './services';

/** The least height of a screenful that the options allow. */
const LEAST_SCREEN_HEIGHT = 100;

/** Predicts where people will look in an image. A capture is analysed as its page was, and its elements are ranked. */
export async function analyze(
  { engine }: Services,
  source: ImageSource,
  options: Partial<Options> = {},
  hooks: Hooks = {},
): Promise<Analysis> {
  const started = performance.now();
  const image = await readWithRecord(source);
  const readingMs = performance.now() - started;
  const { record, format } = image;
  const analysis = await engine.analyze(image, record ? asCaptured(record, options) : options, hooks);
  return {
    ...analysis,
    ...noted([...image.notes, ...notesOf(analysis)]),
    ...(record && { elements: rankElements(analysis, record.elements) }),
    format,
    ms: readingMs + analysis.ms,
  };
}

/** Fetches and loads what these options need, so that the first analysis is as quick as the rest. */
export function warm({ engine }: Services, options?: Partial<Options>, hooks?: Hooks): Promise<void> {
  return engine.warm(options, hooks);
}

/** The same for a user who has asked for nothing yet, so it does not start a download. */
export async function warmIfAtHand({ engine }: Services, options?: Partial<Options>, hooks?: Hooks): Promise<void> {
  if (await holdsWeights(engine.settings.weights)) await engine.warm(options, hooks);
}

/** The height of a screenful of one image, in pixels of another that shows the same page. */
export function screenHeightAt(screenHeight: number, from: Size, to: Size): number {
  return Math.max(LEAST_SCREEN_HEIGHT, Math.round((screenHeight * to.width) / from.width));
}

/** A page is a screenshot, whatever it shows, and the height of its screenfuls and its direction are known. */
function asCaptured(record: CaptureRecord, options: Partial<Options>): Partial<Options> {
  const { model = 'auto', screenHeight = Math.max(LEAST_SCREEN_HEIGHT, record.screenHeight) } = options;
  const direction = options.direction ?? record.direction;
  return { ...options, screenHeight, direction, model: model === 'auto' ? AUTO.screenshot : model };
}
