import { existsSync } from 'node:fs';
import type { Analysis, Hooks, ImageFile, ImageSource } from '../../common/attention/analysis';
import { rankElements } from '../../common/attention/elements';
import type { Size } from '../../common/geometry/types';
import { AUTO } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import { scaleRecord } from '../../common/pages/record';
import type { CaptureRecord } from '../../common/pages/types';
import { openImage, readImage } from '../images/picture';
import { readRecord } from '../images/record';
import { weightsPath } from '../inference/weights/vgg-weights';
import { Services } from './services';

/** The least height of a screenful that the options allow. */
const LEAST_SCREEN_HEIGHT = 100;

/** Predicts where people will look in an image. A capture is analysed as its page was, and its elements are ranked. */
export async function analyze(
  { engine }: Services,
  source: ImageSource,
  options: Partial<Options> = {},
  hooks: Hooks = {},
): Promise<Analysis> {
  const image = await readWithRecord(source);
  const { record } = image;
  if (!record) return engine.analyze(image, options, hooks);
  const analysis = await engine.analyze(image, asCaptured(record, options), hooks);
  return { ...analysis, elements: rankElements(analysis, record.elements) };
}

/** Fetches and loads what these options need, so that the first analysis is as quick as the rest. */
export function warm({ engine }: Services, options?: Partial<Options>, hooks?: Hooks): Promise<void> {
  return engine.warm(options, hooks);
}

/** The same for a user who has asked for nothing yet, so it does not start a download. */
export async function warmIfAtHand({ engine }: Services, options?: Partial<Options>, hooks?: Hooks): Promise<void> {
  if (existsSync(weightsPath(engine.settings.weights))) await engine.warm(options, hooks);
}

/** The file with its size, and with the record of its capture in the file's own pixels. */
export async function readWithRecord(source: ImageSource): Promise<ImageFile & Size> {
  const file = await readImage(source);
  const { header } = await openImage(file);
  const record = file.record ?? readRecord(header);
  return { ...file, width: header.width, height: header.height, record: record && scaleRecord(record, header) };
}

/** The height of a screenful of one image, in pixels of another that shows the same page. */
export function screenHeightAt(screenHeight: number, from: Size, to: Size): number {
  return Math.max(LEAST_SCREEN_HEIGHT, Math.round((screenHeight * to.width) / from.width));
}

/** A page is a screenshot, whatever it shows, and the height of its screenfuls is known. */
function asCaptured(record: CaptureRecord, options: Partial<Options>): Partial<Options> {
  const { model = 'auto', screenHeight = Math.max(LEAST_SCREEN_HEIGHT, record.screenHeight) } = options;
  return { ...options, screenHeight, model: model === 'auto' ? AUTO.screenshot : model };
}
