import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { renderingSchema } from './images/rendering-schema';
import { render as renderSource } from './images/render';
import type { PageAnalysis } from './pages/analyze';
import type { PageRequest } from './pages/types';
import type { EngineSettings, Options, Rendering } from './saliency/choices';
import { analyzePair, compareRegions, difference, type Difference, type RegionChange } from './saliency/difference';
import { Engine } from './saliency/engine';
import { optionsSchema, settingsSchema, validate } from './saliency/options';
import type { Region } from './saliency/regions';
import type { Analysis, Hooks, ImageSource } from './saliency/types';

/** The library. docs/library.md describes it. */

export { SaliencyError, type ErrorKind } from './errors';
export type { RankedElement } from './pages/attribution';
export type { ModelName } from './saliency/choices';
export { measureRegions, type Measure } from './saliency/regions';
export { shareOf } from './saliency/shares';
export type { Box, Grid, Hotspot, Progress, Screen } from './saliency/types';
export type { Analysis, Difference, EngineSettings, Hooks, Options, PageAnalysis, PageRequest };
export type { Region, RegionChange, Rendering };

/** A file's path or URL, an encoded image's bytes, or those with a name for messages. */
export type Image = ImageSource | URL | Uint8Array;

export interface Comparison {
  before: Analysis;
  after: Analysis;
  difference: Difference;
  regions: RegionChange[];
}

/** An engine keeps its networks warm and remembers recent results. It never keeps the process alive. */
export interface SaliencyEngine {
  /** Predicts where people will look in an image. */
  analyze: (image: Image, options?: Partial<Options>, hooks?: Hooks) => Promise<Analysis>;
  /** Analyses two images with one model, and tells what gained and lost. */
  compare: (
    before: Image,
    after: Image,
    options?: Partial<Options> & { regions?: Region[] },
    hooks?: Hooks,
  ) => Promise<Comparison>;
  /** Captures a page in the user's Chrome, Edge or Chromium, and ranks its elements. */
  analyzePage: (
    page: string | (PageRequest & { browser?: string }),
    options?: Partial<Options>,
    hooks?: Hooks,
  ) => Promise<PageAnalysis>;
  /** Fetches and loads what these options need, so that the first analysis is as quick as the rest. */
  warm: (options?: Partial<Options>, hooks?: Hooks) => Promise<void>;
  /** Frees the networks' memory. */
  dispose: () => Promise<void>;
}

export function createEngine(settings: Partial<EngineSettings> = {}, log?: (line: string) => void): SaliencyEngine {
  const weights = settings.weights ?? process.env.SALIENCY_WEIGHTS;
  const engine = new Engine(
    validate(z.strictObject(settingsSchema.shape), { ...settings, weights }, 'Bad setting'),
    log,
  );
  return {
    analyze: async (image, options, hooks) => engine.analyze(sourceOf(image), strictly(options), hooks),
    async compare(earlier, later, { regions = [], ...options } = {}, hooks) {
      const sources = { before: sourceOf(earlier), after: sourceOf(later) };
      const { before, after } = await analyzePair(engine.analyze, sources, strictly(options), hooks);
      const changes = compareRegions(before, after, { before: [], after: regions });
      return { before, after, difference: difference(before, after), regions: changes };
    },
    async analyzePage(page, options, hooks) {
      const { analyzePage } = await import('./pages/analyze');
      return analyzePage(engine.analyze, typeof page === 'string' ? { page } : page, strictly(options), hooks);
    },
    warm: async (options, hooks) => engine.warm(strictly(options), hooks),
    dispose: () => engine.dispose(),
  };
}

let shared: SaliencyEngine | undefined;
const sharedEngine = () => (shared ??= createEngine());

/** These three use one engine with the default settings, made on first use. */
export const analyze: SaliencyEngine['analyze'] = (...args) => sharedEngine().analyze(...args);
export const compare: SaliencyEngine['compare'] = (...args) => sharedEngine().compare(...args);
export const analyzePage: SaliencyEngine['analyzePage'] = (...args) => sharedEngine().analyzePage(...args);

/** A PNG of the image's size. `opacity` is the overlay's, from 0 to 1. */
export async function render(
  image: Image,
  analysis: Analysis,
  rendering: Rendering = 'overlay',
  opacity?: number,
): Promise<Uint8Array> {
  validate(renderingSchema, { rendering, opacity }, 'Bad option');
  return renderSource(sourceOf(image), analysis, rendering, opacity);
}

/** Without types, a misspelt or misplaced option would otherwise pass for the default. */
function strictly(options: unknown = {}): Options {
  return validate(z.strictObject(optionsSchema.shape), options, 'Bad option');
}

function sourceOf(image: Image): ImageSource {
  if (image instanceof URL) return fileURLToPath(image);
  return ArrayBuffer.isView(image) ? { name: 'image', bytes: image } : image;
}
