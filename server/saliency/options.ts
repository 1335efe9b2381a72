import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { SaliencyError } from '../errors';
import {
  DEFAULT_OPTIONS,
  DEFAULT_SETTINGS,
  DEVICES,
  FUSIONS,
  MODELS,
  PRECISIONS,
  RUNTIMES,
  SAS_WEIGHTS,
  VIEWINGS,
  type EngineSettings,
  type Options,
} from './choices';

/** For every `parse`. Set globally, it would replace the language of a program that imports the library. */
export const IN_ENGLISH = { error: en().localeError };

export const optionsSchema = z.object({
  model: z._default(z.enum(MODELS), DEFAULT_OPTIONS.model),
  sasWeights: z._default(z.enum(SAS_WEIGHTS), DEFAULT_OPTIONS.sasWeights),
  fusion: z._default(z.enum(FUSIONS), DEFAULT_OPTIONS.fusion),
  viewing: z._default(z.enum(VIEWINGS), DEFAULT_OPTIONS.viewing),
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

/** Parses a value from outside the program, or throws one line that names each field at fault. */
export function validate<T>(schema: z.ZodMiniType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value, IN_ENGLISH);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new SaliencyError('input', `${subject}: ${faults.join('; ')}`);
}
