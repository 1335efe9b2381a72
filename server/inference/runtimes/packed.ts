import { crc32 } from 'node:zlib';

/**
 * A value with typed arrays as one file: a checksum, the length of its JSON, the JSON, and the arrays' bytes.
 * Unlike V8's own format, every version of Node reads it, so the editor and the command line share one copy.
 */

const TYPES = { Int8Array, Int32Array, Float32Array };
const PREAMBLE_BYTES = 8;
const ALIGNMENT = 8;

interface Placed {
  $array: keyof typeof TYPES;
  offset: number;
  length: number;
}

const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

export function pack(value: unknown): Uint8Array {
  const arrays: Buffer[] = [];
  let end = 0;
  const text = JSON.stringify(value, (_, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const placed = { $array: item.constructor.name, offset: end, length: (item as Int8Array).length };
    arrays.push(Buffer.concat([Buffer.from(item.buffer, item.byteOffset, item.byteLength)], aligned(item.byteLength)));
    end += aligned(item.byteLength);
    return placed;
  });
  const json = Buffer.alloc(aligned(Buffer.byteLength(text)), ' ');
  json.write(text);
  const file = Buffer.concat([Buffer.alloc(PREAMBLE_BYTES), json, ...arrays]);
  file.writeUInt32LE(json.length, 4);
  file.writeUInt32LE(crc32(file.subarray(4)));
  return file;
}

/** Undefined if the bytes are damaged. The arrays are views of them. */
export function unpack(file: Buffer): unknown {
  if (file.length < PREAMBLE_BYTES || file.readUInt32LE() !== crc32(file.subarray(4))) return undefined;
  const start = PREAMBLE_BYTES + file.readUInt32LE(4);
  return JSON.parse(file.toString('utf8', PREAMBLE_BYTES, start), (_, item: Placed | null) =>
    item?.$array
      ? new TYPES[item.$array](file.buffer as ArrayBuffer, file.byteOffset + start + item.offset, item.length)
      : item,
  );
}
