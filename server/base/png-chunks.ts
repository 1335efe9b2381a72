import { crc32 } from 'node:zlib';

export const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** The signature and the IHDR chunk, which must come first. */
export const PNG_HEADER_BYTES = 33;

export function pngChunk(type: string, data: Uint8Array = new Uint8Array()): Buffer {
  const chunk = Buffer.concat([Buffer.from(`size${type}`, 'latin1'), data, Buffer.from('hash')]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
