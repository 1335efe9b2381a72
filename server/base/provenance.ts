import { closeSync, openSync, readSync } from 'node:fs';
import type { Parts } from './files';
import { PNG_HEADER_BYTES, pngChunk } from './png-chunks';

/** Each PNG that a command writes carries a text chunk with a tag for its input. Names alone could be anyone's. */

const TYPE = 'tEXt';
const KEYWORD = 'Saliency Lens\0';
export const TAG_LENGTH = 12;

export async function* withTag(png: Parts, tag: string): AsyncGenerator<Uint8Array> {
  const chunk = pngChunk(TYPE, Buffer.from(KEYWORD + tag, 'latin1'));
  let count = 0;
  // The first part holds at least the header.
  for await (const part of png)
    yield* count++ ? [part] : [part.subarray(0, PNG_HEADER_BYTES), chunk, part.subarray(PNG_HEADER_BYTES)];
}

/** Undefined for a file that no command wrote, or that cannot be read. */
export function tagOf(path: string): string | undefined {
  const opening = TYPE + KEYWORD;
  const bytes = Buffer.alloc(opening.length + TAG_LENGTH);
  try {
    const file = openSync(path, 'r');
    // A chunk's type follows the four bytes of its length.
    readSync(file, bytes, 0, bytes.length, PNG_HEADER_BYTES + 4);
    closeSync(file);
  } catch {
    return undefined;
  }
  const text = bytes.toString('latin1');
  return text.startsWith(opening) ? text.slice(opening.length) : undefined;
}
