import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import stubborn from 'stubborn-fs';
import { messageOf, SaliencyError } from '../../common/base/errors';

/** A file's bytes, which need not all be in memory at once. */
export type Parts = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export async function joinParts(parts: Parts): Promise<Buffer> {
  const all = [];
  for await (const part of parts) all.push(part);
  return Buffer.concat(all);
}

/** On Windows, a virus scanner or a reader can hold a file for a moment, and a rename fails meanwhile. */
const RENAME_PATIENCE_MS = 2000;

/** Readers see the old file or the whole new one, even if the disk fills or two processes write at once. */
export async function writeAtomically(path: string, data: Uint8Array | Parts | string): Promise<void> {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(temporary, data);
    await stubborn.retry.rename({ timeout: RENAME_PATIENCE_MS })(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Writes a file that the user asked for. */
export async function writeOutput(path: string, data: Uint8Array | Parts | string): Promise<void> {
  await writeAtomically(path, data).catch((cause: unknown) => {
    // Parts that are made while they are written may fail for a cause of their own.
    if (cause instanceof SaliencyError) throw cause;
    throw new SaliencyError('input', `${path} could not be written: ${causeOf(cause)}`, { cause });
  });
}

/** For `catch`: refuses an input that could not be read. */
export function unreadable(path: string): (error: unknown) => never {
  return (cause) => {
    throw new SaliencyError('input', `${path}: ${causeOf(cause)}`, { cause });
  };
}

/** The system's words for a failed call, such as `permission denied`, without Node's code, call and path. */
export function causeOf(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  return (errno && getSystemErrorMap().get(errno)?.[1]) || messageOf(error);
}
