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
  /** The option or setting to change, such as `head`, where one is at fault. */
  readonly option?: string;

  constructor(
    readonly kind: ErrorKind,
    message: string,
    details?: ErrorOptions & { option?: string },
  ) {
    super(message, details);
    this.option = details?.option;
  }
}

/** For `catch`: says which option or setting a failure comes from. */
export function blame(option: string): (error: unknown) => never {
  return (cause) => {
    throw cause instanceof SaliencyError ? new SaliencyError(cause.kind, cause.message, { cause, option }) : cause;
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
