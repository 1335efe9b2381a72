import * as z from 'zod/mini';
import { optionsSchema } from '../models/schemas';
import { pageSettingsShape } from '../pages/settings';

export const CONFIG_NAME = 'saliency.config.json';
export const CONFIG_VERSION = 1;

const about = <T extends z.ZodMiniType>(description: string, schema: T): T => schema.check(z.describe(description));
const text = z.string().check(z.minLength(1, 'must not be empty'));
const share = z.number().check(z.gte(0), z.lte(1, 'a share runs from 0 to 1, so 5% is 0.05'));

const boxShape = { x: z.number(), y: z.number(), width: z.number().check(z.gt(0)), height: z.number().check(z.gt(0)) };

export const limitsShape = {
  minShare: about('The least share of attention, from 0 to 1.', z.optional(share)),
  maxShare: about('The greatest share of attention, from 0 to 1.', z.optional(share)),
  maxRank: about(
    "The worst rank allowed among the image's regions or the page's elements. 1 is first.",
    z.optional(z.int().check(z.gte(1))),
  ),
};

// Checks and expectations are strict: a misspelt limit that was ignored would be a check that always passes.
const expectation = z.strictObject({
  selector: about('An element of the page: a CSS or Playwright selector.', z.optional(text)),
  region: about("The name of one of the image's regions.", z.optional(text)),
  box: about('A box in pixels.', z.optional(z.strictObject(boxShape))),
  ...limitsShape,
  maxDrop: about('The greatest loss of share against the baseline. 0.01 is one percentage point.', z.optional(share)),
});

const check = z.strictObject({
  name: about('The name in reports.', z.optional(text)),
  image: about('The path of an image, relative to this file.', z.optional(text)),
  page: about('A URL, or the path of an HTML file relative to this file.', z.optional(text)),
  baseline: about('The path of the image that maxDrop compares with.', z.optional(text)),
  ...pageSettingsShape,
  ...optionsSchema.shape,
  expect: about('What must hold.', z.array(expectation).check(z.minLength(1, 'needs at least one expectation'))),
});

export const regionSchema = z.object({ name: text, ...boxShape });

export const regionsSchema = z.object({
  version: about('The format of this file. Absent means 1.', z._default(z.literal(CONFIG_VERSION), 1)),
  regions: about(
    'Named boxes in pixels, under the path of their image relative to this file.',
    z._default(z.record(z.string(), z.array(regionSchema)), {}),
  ),
});

export const configSchema = z.extend(regionsSchema, {
  checks: about('What "saliency check" runs.', z._default(z.array(check), [])),
});

export type Config = z.infer<typeof configSchema>;
export type Check = z.infer<typeof check>;
export type Expectation = z.infer<typeof expectation>;

/** For completion in editors. The build writes it to dist/saliency.schema.json. */
export function configJsonSchema(): object {
  const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  return { ...schema, title: 'Saliency Lens configuration', allowComments: true, allowTrailingCommas: true };
}

export const LIMITS = ['minShare', 'maxShare', 'maxRank', 'maxDrop'] as const;
export type Limit = (typeof LIMITS)[number];
