import * as z from 'zod/mini';
import { optionsSchema } from '../models/schemas';
import { pageSettingsShape } from '../pages/settings';
import { DEFAULT_PAGE_SETTINGS } from '../pages/types';

export const CONFIG_NAME = 'saliency.config.json';
export const CONFIG_VERSION = 1;

const about = <T extends z.ZodMiniType>(description: string, schema: T): T => schema.check(z.describe(description));
const text = z.string().check(z.minLength(1, 'must not be empty'));
const share = z.number().check(z.gte(0), z.lte(1, 'a share runs from 0 to 1, so 5% is 0.05'));

const boxShape = { x: z.number(), y: z.number(), width: z.number().check(z.gt(0)), height: z.number().check(z.gt(0)) };

/** The limits that the matcher has too. */
export const limitsShape = {
  minSeen: about(
    'The least part of viewers who look at it, from 0 to 1.',
    z.optional(z.number().check(z.gte(0), z.lte(1, 'it runs from 0 to 1, so 4 viewers in 10 is 0.4'))),
  ),
  minShare: about('The least share of attention, from 0 to 1.', z.optional(share)),
  maxShare: about('The greatest share of attention, from 0 to 1.', z.optional(share)),
  minDensity: about(
    'The least share for its area. 1 is what it would get if attention were spread evenly.',
    z.optional(z.number().check(z.gte(0))),
  ),
  maxRank: about(
    "The worst rank allowed among the image's regions or the page's elements. 1 is first.",
    z.optional(z.int().check(z.gte(1))),
  ),
};

// Checks and expectations are strict: a misspelt limit that was ignored would be a check that always passes.
const expectation = z.strictObject({
  selector: about('An element of the page: a CSS or Playwright selector.', z.optional(text)),
  region: about('The name of one of the regions of the image or page.', z.optional(text)),
  box: about('A box in pixels.', z.optional(z.strictObject(boxShape))),
  ...limitsShape,
  outranks: about('Another selector or region, which must draw less attention.', z.optional(text)),
  maxDrop: about('The greatest loss of share against the baseline. 0.01 is one percentage point.', z.optional(share)),
});

const { viewport } = pageSettingsShape;
const viewports = z.array(viewport).check(z.minLength(1, 'needs at least one viewport'));

/** The keys of a check that only a page can have. */
export const pageShape = {
  ...pageSettingsShape,
  viewport: about(
    'A named viewport, a size in CSS pixels, or a list of them. The check runs at each.',
    z._default(z.union([viewport, viewports], 'expected a viewport or a list of them'), DEFAULT_PAGE_SETTINGS.viewport),
  ),
  allowRedirect: about(
    'Measure the page that this one redirects to. By default that is an error.',
    z.optional(z.boolean()),
  ),
};

const check = z.strictObject({
  name: about('The name in reports.', z.optional(text)),
  image: about('The path of an image, relative to this file.', z.optional(text)),
  page: about('A URL, or the path of an HTML file relative to this file.', z.optional(text)),
  baseline: about('The path of the image that maxDrop compares with.', z.optional(text)),
  ...pageShape,
  ...optionsSchema.shape,
  expect: about('What must hold.', z.array(expectation).check(z.minLength(1, 'needs at least one expectation'))),
});

export const regionSchema = z.object({ name: text, ...boxShape });

const storedRegion = z.extend(regionSchema, {
  // Users may keep fields of their own in a region, so one of this name in another form is theirs.
  imageSize: about(
    'The size of the image when the box was drawn, such as 1280x720. The box follows an image that is scaled.',
    z.optional(z.unknown()),
  ),
});

export const regionsSchema = z.object({
  version: about('The format of this file. Absent means 1.', z._default(z.literal(CONFIG_VERSION), 1)),
  regions: about(
    'Named boxes in pixels, under the path of their image relative to this file, or under their page.',
    z._default(z.record(z.string(), z.array(storedRegion)), {}),
  ),
});

export const configSchema = z.extend(regionsSchema, {
  checks: about('What "saliency check" runs.', z._default(z.array(check), [])),
});

export type Config = z.infer<typeof configSchema>;
export type Check = z.infer<typeof check>;
export type StoredRegion = z.infer<typeof storedRegion>;
export type Expectation = z.infer<typeof expectation>;

/** For completion in editors. The build writes it to dist/saliency.schema.json. */
export function configJsonSchema(): object {
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  return { ...schema, title: 'Saliency Lens configuration', allowComments: true, allowTrailingCommas: true };
}

/** The keys of a check that name a file, besides `image` and `page`. */
export const PATH_KEYS = ['baseline', 'head', 'css', 'storageState'] as const;
