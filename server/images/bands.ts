import { pipeline } from 'node:stream/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createDeflate } from 'node:zlib';
import pLimit from 'p-limit';
import type { Screen } from '../../common/attention/shares';
import type { Size } from '../../common/geometry/types';
import { PNG_SIGNATURE, pngChunk } from '../base/png-chunks';
import { sharp } from './sharp';

export const QUICK_PNG = { compressionLevel: 2 };

/**
 * A very large image is drawn in bands of this size. Each is decoded from the image's top, so small ones are slow.
 * glibc hands blocks of over 32 MiB straight back to the system.
 */
const BAND_BYTES = 33 * 2 ** 20;

const ROWS_AT_ONCE = 64;

/** Large images take turns, so that a map and an overlay do not add up in memory. */
const large = pLimit(1);

type Draw = (band: Screen) => Uint8Array | Promise<Uint8Array>;

/** A PNG whose rows come from `draw`, in grey or RGB. */
export async function encodeInBands({ width, height }: Size, channels: 1 | 3, draw: Draw): Promise<Buffer> {
  if (width * height * channels > 3 * BAND_BYTES) return large(() => streamPng({ width, height }, channels, draw));
  return sharp(await draw({ y: 0, height }), { raw: { width, height, channels } })
    .toColourspace(channels === 1 ? 'b-w' : 'srgb')
    .png(QUICK_PNG)
    .toBuffer();
}

/** sharp encodes only pixels that it is given all at once. */
async function streamPng({ width, height }: Size, channels: number, draw: Draw): Promise<Buffer> {
  const header = Buffer.from([...Array<number>(8), 8, channels === 1 ? 0 : 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  // Memory is taken only where it is written. Joining the chunks at the end would hold the file twice.
  const png = Buffer.allocUnsafe(Math.ceil(1.01 * (width * channels + 1) * height));
  let length = 0;
  const append = (bytes: Buffer) => (length += bytes.copy(png, length));
  append(PNG_SIGNATURE);
  append(pngChunk('IHDR', header));
  const [rows, rowBytes] = [Math.ceil(BAND_BYTES / width / channels), width * channels];
  await pipeline(
    async function* () {
      for (let y = 0; y < height; y += rows) {
        await collectGarbage();
        yield* piecesOf(await draw({ y, height: Math.min(rows, height - y) }), rowBytes);
      }
    },
    createDeflate({ level: QUICK_PNG.compressionLevel, chunkSize: 2 ** 20 }),
    async (deflated: AsyncIterable<Buffer>) => {
      for await (const part of deflated) append(pngChunk('IDAT', part));
    },
  );
  append(pngChunk('IEND'));
  return png.subarray(0, length);
}

/** Each row follows a byte that names its filter, and 0 is none. */
function* piecesOf(band: Uint8Array, rowBytes: number): Generator<Uint8Array> {
  for (let start = 0; start < band.length; start += ROWS_AT_ONCE * rowBytes) {
    const rows = band.subarray(start, start + ROWS_AT_ONCE * rowBytes);
    const piece = new Uint8Array(rows.length + rows.length / rowBytes);
    for (let from = 0, to = 1; from < rows.length; from += rowBytes, to += rowBytes + 1)
      piece.set(rows.subarray(from, from + rowBytes), to);
    yield piece;
  }
}

/** sharp's buffers can only be freed by the collector, which would by itself let several bands pile up. */
async function collectGarbage(): Promise<void> {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  // Native buffers are freed on the next turn of the event loop.
  await new Promise(setImmediate);
}
