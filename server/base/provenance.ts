import { closeSync, openSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';

/** Each PNG that a command writes carries a text chunk with a tag for its input. Names alone could be anyone's. */

const KEYWORD = 'tEXtSaliency Lens\0';
/** The signature and the IHDR chunk, which must come first. */
const HEADER_BYTES = 33;
export const TAG_LENGTH = 12;

export function withTag(png: Uint8Array, tag: string): Buffer {
  const chunk = Buffer.from(`size${KEYWORD}${tag}hash`, 'latin1');
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}

/** Undefined for a file that no command wrote, or that cannot be read. */
export function tagOf(path: string): string | undefined {
  const bytes = Buffer.alloc(KEYWORD.length + TAG_LENGTH);
  try {
    const file = openSync(path, 'r');
    readSync(file, bytes, 0, bytes.length, HEADER_BYTES + 4);
    closeSync(file);
  } catch {
    return undefined;
  }
  const text = bytes.toString('latin1');
  return text.startsWith(KEYWORD) ? text.slice(KEYWORD.length) : undefined;
}
