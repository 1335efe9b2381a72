import * as z from 'zod/mini';
import { MODELS, VIEWINGS } from './catalog';
import {
  DEFAULT_OPTIONS,
  DEFAULT_SETTINGS,
  DEVICES,
  DIRECTIONS,
  FUSIONS,
  PRECISIONS,
  RENDERINGS,
  RUNTIMES,
  SAS_WEIGHTS,
  type EngineSettings,
  type Options,
} from './options';

export const optionsSchema = z.object({
  model: z._default(z.enum(MODELS), DEFAULT_OPTIONS.model),
  sasWeights: z._default(z.enum(SAS_WEIGHTS), DEFAULT_OPTIONS.sasWeights),
  fusion: z._default(z.enum(FUSIONS), DEFAULT_OPTIONS.fusion),
  viewing: z._default(z.enum(VIEWINGS), DEFAULT_OPTIONS.viewing),
  direction: z.optional(z.enum(DIRECTIONS)),
  blur: z.optional(z.number().check(z.gte(0), z.lte(0.2))),
  background: z.optional(z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #ffffff'))),
  screenHeight: z.optional(z.int().check(z.gte(100))),
  head: z.optional(z.string()),
}) satisfies z.ZodMiniType<Options>;

export const settingsSchema = z.object({
  device: z._default(z.enum(DEVICES), DEFAULT_SETTINGS.device),
  runtime: z._default(z.enum(RUNTIMES), DEFAULT_SETTINGS.runtime),
  precision: z._default(z.enum(PRECISIONS), DEFAULT_SETTINGS.precision),
  weights: z.optional(z.string()),
}) satisfies z.ZodMiniType<EngineSettings>;

export const renderingSchema = z.object({
  rendering: z.enum(RENDERINGS),
  opacity: z.optional(z.number().check(z.gte(0), z.lte(1))),
});
