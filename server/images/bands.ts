import { pipeline } from 'node:stream/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createDeflate } from 'node:zlib';
import pLimit from 'p-limit';
import type { Screen } from '../../common/attention/shares';
import type { Size } from '../../common/geometry/types';
import type { Parts } from '../base/files';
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

/** A PNG whose rows come from `draw`, in grey or RGB. A very large one is drawn only as its parts are read. */
export async function encodeInBands({ width, height }: Size, channels: 1 | 3, draw: Draw): Promise<Parts> {
  if (width * height * channels > 3 * BAND_BYTES) return streamPng({ width, height }, channels, draw);
  const image = sharp(await draw({ y: 0, height }), { raw: { width, height, channels } });
  return [
    await image
      .toColourspace(channels === 1 ? 'b-w' : 'srgb')
      .png(QUICK_PNG)
      .toBuffer(),
  ];
}

/** sharp encodes only pixels that it is given all at once. */
async function* streamPng({ width, height }: Size, channels: number, draw: Draw): AsyncGenerator<Buffer> {
  const header = Buffer.from([...Array<number>(8), 8, channels === 1 ? 0 : 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  yield Buffer.concat([PNG_SIGNATURE, pngChunk('IHDR', header)]);

  const [rows, rowBytes] = [Math.ceil(BAND_BYTES / width / channels), width * channels];
  async function* pieces() {
    for (let y = 0; y < height; y += rows) {
      await collectGarbage();
      yield* piecesOf(await draw({ y, height: Math.min(rows, height - y) }), rowBytes);
    }
  }
  const deflated = createDeflate({ level: QUICK_PNG.compressionLevel, chunkSize: 2 ** 20 });
  // A failure destroys the stream, and so is thrown where that is read.
  large(() => pipeline(pieces, deflated)).catch(() => undefined);
  for await (const part of deflated) yield pngChunk('IDAT', part as Buffer);
  yield pngChunk('IEND');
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
