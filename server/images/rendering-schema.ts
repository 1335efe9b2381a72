import * as z from 'zod/mini';
import { RENDERINGS } from '../saliency/choices';

/** Apart from render.ts, so that the daemon can check a request without loading sharp. */
export const renderingSchema = z.object({
  rendering: z.enum(RENDERINGS),
  opacity: z.optional(z.number().check(z.gte(0), z.lte(1))),
});
