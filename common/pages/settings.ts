import * as z from 'zod/mini';
import type { Size } from '../geometry/types';
import { COLOR_SCHEMES, DEFAULT_PAGE_SETTINGS as DEFAULTS, VIEWPORTS, type PageRequest } from './types';

const SIDE = '([1-9]\\d\\d|[1-7]\\d{3})';
const NAMES = Object.keys(VIEWPORTS);

const text = z.string().check(z.minLength(1));

export const storageStateSchema = z.object({
  cookies: z._default(z.array(z.looseObject({})), []),
  origins: z._default(z.array(z.looseObject({})), []),
});

/** The settings that a configuration may hold. It names a storage state by its path, since it is committed. */
export const pageSettingsShape = {
  viewport: z
    ._default(
      z
        .string()
        .check(
          z.regex(
            new RegExp(`^(${NAMES.join('|')}|${SIDE} ?[xX×] ?${SIDE})$`),
            `expected ${NAMES.join(', ')} or a size such as 1280x720, from 100 to 7999 a side`,
          ),
        ),
      DEFAULTS.viewport,
    )
    .check(z.meta({ description: 'A named viewport, or a size in CSS pixels.', examples: [...NAMES, '1440x900'] })),
  colorScheme: z
    ._default(z.enum(COLOR_SCHEMES), DEFAULTS.colorScheme)
    .check(z.describe('The preferred colour scheme.')),
  fullPage: z
    ._default(z.boolean(), DEFAULTS.fullPage)
    .check(z.describe('The whole page instead of its first screenful.')),
  waitFor: z.optional(text).check(z.describe('A selector that must be visible before the capture.')),
  css: z.optional(text).check(z.describe('The path of a style sheet to add to the page.')),
  cssText: z.optional(z.string()).check(z.describe('Style rules to add to the page.')),
  hide: z.optional(z.array(text)).check(z.describe('Selectors of elements to take out of the page, such as a banner.')),
  click: z.optional(z.array(text)).check(z.describe('Selectors of elements to click first, in this order.')),
  storageState: z
    .optional(text)
    .check(z.describe("The path of a Playwright storage state, with a sign-in's cookies and storage.")),
  timeout: z
    ._default(z.number().check(z.gt(0), z.lte(600)), DEFAULTS.timeout)
    .check(z.describe('How long the page may take to load, in seconds.')),
};

export const pageRequestSchema = z.object({
  page: text,
  browser: z.optional(z.string()),
  roots: z.optional(z.array(text)),
  ...pageSettingsShape,
  storageState: z.optional(z.union([text, storageStateSchema], 'expected a path, or an object with cookies and origins')),
}) satisfies z.ZodMiniType<PageRequest>;

/** The size of a viewport that the schema has accepted. */
export function viewportSize(viewport: string): Size {
  if (viewport in VIEWPORTS) return VIEWPORTS[viewport as keyof typeof VIEWPORTS];
  const [width, height] = viewport.split(/\D+/).map(Number);
  return { width, height };
}
