import type * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { SaliencyError } from './errors';

/** For every `parse`. Set globally, it would replace the language of a program that imports the library. */
export const IN_ENGLISH = { error: en().localeError };

/** Parses a value from outside the program, or throws one line that names each field at fault. */
export function validate<T>(schema: z.ZodMiniType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value, IN_ENGLISH);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new SaliencyError('input', `${subject}: ${faults.join('; ')}`);
}
