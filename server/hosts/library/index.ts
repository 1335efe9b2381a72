import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import type { Audit, AuditRequest } from '../../../common/advice/audit';
import type { SuggestionRequest, Suggestions } from '../../../common/advice/suggestions';
import type { Analysis, Hooks, ImageSource, PageAnalysis } from '../../../common/attention/analysis';
import type { Comparison } from '../../../common/attention/comparison';
import type { Region } from '../../../common/attention/regions';
import { validate } from '../../../common/base/validate';
import type { CheckOptions, CheckResult } from '../../../common/checks/results';
import { CONFIG_NAME } from '../../../common/config/schema';
import type { EngineSettings, Options, Rendering } from '../../../common/models/options';
import { optionsSchema, renderingSchema, settingsSchema } from '../../../common/models/schemas';
import type { PageRequest } from '../../../common/pages/types';
import { analyze as analyzeSource, warm } from '../../api/analyze';
import { render as renderSource } from '../../api/render';
import { createServices } from '../../api/services';

/** The library. docs/library.md describes it. */

export type { Audit, AuditRequest, Finding } from '../../../common/advice/audit';
export type { Suggestion, SuggestionRequest, Suggestions } from '../../../common/advice/suggestions';
export type { Analysis, Hooks, Hotspot, Progress, PageAnalysis } from '../../../common/attention/analysis';
export type { Comparison } from '../../../common/attention/comparison';
export type { Difference, RegionChange } from '../../../common/attention/difference';
export type { ElementChange, RankedElement } from '../../../common/attention/elements';
export { measureRegions, type Measure, type Region } from '../../../common/attention/regions';
export { shareOf, type Screen } from '../../../common/attention/shares';
export { SaliencyError, type ErrorKind } from '../../../common/base/errors';
export type { NoteKind } from '../../../common/base/notes';
export type { CheckOptions, CheckResult, Outcome } from '../../../common/checks/results';
export type { Box, Grid } from '../../../common/geometry/types';
export type { ModelName } from '../../../common/models/catalog';
export type { EngineSettings, Options, Rendering } from '../../../common/models/options';
export type { PageRequest } from '../../../common/pages/types';

/** A file's path or URL, an encoded image's bytes, or those with a name for messages. */
export type Image = ImageSource | URL | Uint8Array;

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
  analyzePage: (page: string | PageRequest, options?: Partial<Options>, hooks?: Hooks) => Promise<PageAnalysis>;
  /** Finds what keeps attention from the main action of pages. With `out`, it writes the report there. */
  audit: (request: AuditRequest, options?: Partial<Options>, hooks?: Hooks) => Promise<Audit>;
  /** Tries changes of style in a live page, and gives the three that make an element stand out most. */
  suggest: (request: SuggestionRequest, options?: Partial<Options>, hooks?: Hooks) => Promise<Suggestions>;
  /** Runs the checks of a configuration, by default `saliency.config.json`. With `out`, it writes the reports there. */
  check: (
    config?: string,
    options?: CheckOptions & Pick<PageRequest, 'browser'>,
    hooks?: Hooks,
  ) => Promise<CheckResult[]>;
  /** Fetches and loads what these options need, so that the first analysis is as quick as the rest. */
  warm: (options?: Partial<Options>, hooks?: Hooks) => Promise<void>;
  /** Frees the networks' memory. */
  dispose: () => Promise<void>;
}

export function createEngine(settings: Partial<EngineSettings> = {}, log?: (line: string) => void): SaliencyEngine {
  const weights = settings.weights ?? process.env.SALIENCY_WEIGHTS;
  const services = createServices(
    validate(z.strictObject(settingsSchema.shape), { ...settings, weights }, 'Bad setting'),
    log,
  );
  return {
    analyze: async (image, options, hooks) => analyzeSource(services, sourceOf(image), strictly(options), hooks),
    async compare(before, after, { regions, ...options } = {}, hooks) {
      const { compare } = await import('../../api/compare');
      const images = {
        before: sourceOf(before),
        after: sourceOf(after),
        regions: regions && { before: [], after: regions },
      };
      return compare(services, images, strictly(options), hooks);
    },
    async analyzePage(page, options, hooks) {
      const { analyzePage } = await import('../../api/page');
      const request = typeof page === 'string' ? { page } : page;
      return services.withOwnBrowsers((own) => analyzePage(own, request, strictly(options), hooks));
    },
    async audit(request, options, hooks) {
      const { audit } = await import('../../api/audit/audit');
      return services.withOwnBrowsers((own) => audit(own, request, strictly(options), hooks));
    },
    async suggest(request, options, hooks) {
      const { suggest } = await import('../../api/suggest/suggest');
      return services.withOwnBrowsers((own) => suggest(own, request, strictly(options), hooks));
    },
    async check(path = CONFIG_NAME, options, hooks) {
      const { checkOrThrow } = await import('../../api/checks/check');
      return (await services.withOwnBrowsers((own) => checkOrThrow(own, { ...options, path }, hooks))).results;
    },
    warm: async (options, hooks) => warm(services, strictly(options), hooks),
    dispose: () => services.dispose(),
  };
}

let shared: SaliencyEngine | undefined;
const sharedEngine = () => (shared ??= createEngine());

/** These use one engine with the default settings, made on first use. */
export const analyze: SaliencyEngine['analyze'] = (...args) => sharedEngine().analyze(...args);
export const compare: SaliencyEngine['compare'] = (...args) => sharedEngine().compare(...args);
export const check: SaliencyEngine['check'] = (...args) => sharedEngine().check(...args);
export const analyzePage: SaliencyEngine['analyzePage'] = (...args) => sharedEngine().analyzePage(...args);
export const audit: SaliencyEngine['audit'] = (...args) => sharedEngine().audit(...args);
export const suggest: SaliencyEngine['suggest'] = (...args) => sharedEngine().suggest(...args);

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
