/**
 * - `input`: a file, page, option or configuration is at fault.
 * - `weights`: the VGG-16 weights are missing or damaged. The `cas` model still works.
 * - `setup`: something the job needs is not installed.
 * - `crash`: the process that did the work died.
 */
export type ErrorKind = 'input' | 'weights' | 'setup' | 'crash';

/** A failure that the user can act on. Its message is one line that names the subject and the cause. */
export class SaliencyError extends Error {
  override readonly name = 'SaliencyError';

  constructor(
    readonly kind: ErrorKind,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
