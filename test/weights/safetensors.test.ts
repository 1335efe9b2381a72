import { Float16Array } from '@petamoriken/float16';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SaliencyError } from '../../common/base/errors';
import { readSafetensors, writeSafetensors } from '../../server/inference/weights/safetensors';

function file(header: object, data: Uint8Array): Buffer {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer), json, data]);
}

const sound = writeSafetensors({ w: { shape: [2, 2], data: Float32Array.of(1, -2, 0.5, 0.1) } }, { note: 'é' });

it('reads back what it wrote, at half precision', () => {
  expect(readSafetensors(sound, 'head')).toEqual({
    tensors: { w: { shape: [2, 2], data: Float32Array.of(1, -2, 0.5, 1638 / 2 ** 14) } },
    metadata: { note: 'é' },
  });
});

it('reads every finite half as the library does', () => {
  const halves = new Float16Array(Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits).buffer);
  const data = Float32Array.from(halves).filter(Number.isFinite);
  expect(readSafetensors(writeSafetensors({ w: { shape: [data.length], data } }, {}), 'head').tensors.w.data).toEqual(
    data,
  );
});

it('reads F32 at an odd offset', () => {
  const data = Float32Array.of(0.1, 3e20);
  const header = { a: { dtype: 'F32', shape: [2], data_offsets: [1, 9] } };
  const bytes = file(header, Buffer.concat([Buffer.of(0), new Uint8Array(data.buffer)]));
  expect(readSafetensors(bytes, 'head').tensors.a.data).toEqual(data);
});

it.each([
  ['not a safetensors file', Buffer.alloc(0)],
  ['not a safetensors file', Buffer.from('version https://git-lfs.github.com/spec/v1')],
  ['truncated in "w"', sound.subarray(0, -1)],
  ['"a" is neither F32 nor F16', file({ a: { dtype: 'I64', shape: [1], data_offsets: [0, 8] } }, Buffer.alloc(8))],
  ['damaged', file({ a: { dtype: 'F32', shape: [1e9, 1e9], data_offsets: [0, 8] } }, Buffer.alloc(8))],
])('says: %s', (cause, bytes) => {
  expect(() => readSafetensors(bytes, 'head')).toThrow(`head: ${cause}`);
});

it('gives whole tensors or an error, whichever byte is changed', async () => {
  const property = fc.property(fc.nat(sound.length - 1), fc.nat(255), (at, value) => {
    try {
      const { tensors } = readSafetensors(Buffer.from(sound).fill(value, at, at + 1), 'head');
      return Object.values(tensors).every(({ shape, data }) => data.length === shape.reduce((a, b) => a * b, 1));
    } catch (error) {
      return error instanceof SaliencyError;
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});
