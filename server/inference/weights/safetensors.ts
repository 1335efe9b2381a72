import { Float16Array } from '@petamoriken/float16';
import * as z from 'zod/mini';
import { SaliencyError } from '../../../common/base/errors';
import type { Tensor } from '../networks/ops';

/** The safetensors format: a 64-bit length, a JSON header of that length, then the tensors' little-endian bytes. */

export interface Safetensors {
  tensors: Record<string, Tensor>;
  metadata: Record<string, string>;
}

const LENGTH_BYTES = 8;
const ITEM_BYTES = { F32: 4, F16: 2 };

const count = z.int().check(z.gte(0));
const headerSchema = z.catchall(
  z.object({ __metadata__: z.optional(z.record(z.string(), z.string())) }),
  z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) }),
);

/** Reads the tensors that `wanted` accepts, so the bytes may stop after the last of those. */
export function readSafetensors(bytes: Uint8Array, name: string, wanted?: (key: string) => boolean): Safetensors {
  const damaged = (cause: string) => new SaliencyError('input', `${name}: ${cause}`);
  let start: number;
  let header: z.infer<typeof headerSchema>;
  try {
    start = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigUint64(0, true));
    header = headerSchema.parse(JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, start))));
  } catch {
    throw damaged('not a safetensors file, or its header is damaged');
  }

  const { __metadata__: metadata = {}, ...entries } = header;
  const tensors = Object.entries(entries)
    .filter(([key]) => wanted?.(key) ?? true)
    .map(([key, { dtype, shape, data_offsets }]): [string, Tensor] => {
      const [from, to] = data_offsets;
      if (dtype !== 'F32' && dtype !== 'F16') throw damaged(`${JSON.stringify(key)} is neither F32 nor F16`);
      if (to - from !== shape.reduce((a, b) => a * b, ITEM_BYTES[dtype])) {
        throw damaged(`damaged: the bytes of ${JSON.stringify(key)} do not match its shape`);
      }
      if (start + to > bytes.length) throw damaged(`truncated in ${JSON.stringify(key)}`);
      // The copy aligns the values, which the format does not promise.
      const { buffer } = new Uint8Array(bytes.subarray(start + from, start + to));
      return [key, { shape, data: dtype === 'F32' ? new Float32Array(buffer) : widen(new Uint16Array(buffer)) }];
    });
  return { tensors: Object.fromEntries(tensors), metadata };
}

/** Stores the values at half precision. */
export function writeSafetensors(tensors: Record<string, Tensor>, metadata: Record<string, string>): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let end = 0;
  const parts = Object.entries(tensors).map(([key, { shape, data }]) => {
    const part = new Uint8Array(new Float16Array(data).buffer);
    header[key] = { dtype: 'F16', shape, data_offsets: [end, (end += part.length)] };
    return part;
  });
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, ' ');
  head.writeBigUint64LE(BigInt(head.length - LENGTH_BYTES));
  head.set(json, LENGTH_BYTES);
  return Buffer.concat([head, ...parts]);
}

/** What one unit of the significand is worth, for each sign and exponent of a half. Infinities become NaN too. */
const UNITS = Float32Array.from({ length: 64 }, (_, bits) => {
  const exponent = bits & 31;
  return exponent === 31 ? NaN : (bits < 32 ? 1 : -1) * 2 ** (Math.max(exponent, 1) - 25);
});

/** Written out because the library takes 300 ms over a head, which every start would pay. */
function widen(halves: Uint16Array): Float32Array {
  const values = new Float32Array(halves.length);
  for (let i = 0; i < values.length; i++) {
    const half = halves[i];
    values[i] = UNITS[half >> 10] * ((half & 1023) + (half & 0x7c00 ? 1024 : 0));
  }
  return values;
}
