import * as z from 'zod/mini';
import type { CaptureParams, CheckParams } from '../protocol/pages';
import { pageRequestSchema } from './settings';

/** The parameters of the daemon's requests. */

const browser = z.optional(z.string());

export const captureSchema = z.extend(pageRequestSchema, { browser }) satisfies z.ZodMiniType<CaptureParams>;

export const checkSchema = z.object({
  path: z.string(),
  text: z.optional(z.string()),
  browser,
}) satisfies z.ZodMiniType<CheckParams>;
