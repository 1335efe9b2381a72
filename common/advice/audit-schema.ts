import * as z from 'zod/mini';
import { pageRequestSchema, pageSettingsShape } from '../pages/settings';
import { AUDIT_DEFAULTS, type AuditRequest } from './audit';

const text = z.string().check(z.minLength(1));

export const auditRequestSchema = z.extend(z.omit(pageRequestSchema, { page: true, viewport: true }), {
  inputs: z.array(text).check(z.minLength(1)),
  viewports: z._default(z.array(pageSettingsShape.viewport).check(z.minLength(1)), AUDIT_DEFAULTS.viewports),
  action: z.optional(text),
  limit: z._default(z.int().check(z.gte(1)), AUDIT_DEFAULTS.limit),
  out: z.optional(text),
}) satisfies z.ZodMiniType<AuditRequest>;
