import type { Pixels } from '../../server/images/picture';

/** Writers for the two formats that sharp lacks. */

interface BmpKind {
  bits?: 16 | 24 | 32;
  topDown?: boolean;
  headerBytes?: number;
}

/** The fourth byte of a 32-bit pixel is 0, as many programs leave it. */
export function bmp({ width, height, data }: Pixels, { bits = 24, topDown, headerBytes = 40 }: BmpKind = {}): Buffer {
  const stride = Math.ceil((width * bits) / 32) * 4;
  const file = Buffer.concat(
    [bmpHeader(width, topDown ? -height : height, bits, headerBytes)],
    14 + headerBytes + stride * height,
  );
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [r, g, b] = data.subarray(3 * (y * width + x), 3 * (y * width + x + 1));
      const at = 14 + headerBytes + stride * (topDown ? y : height - 1 - y) + (x * bits) / 8;
      if (bits === 16) file.writeUInt16LE(((r >> 3) << 10) | ((g >> 3) << 5) | (b >> 3), at);
      else file.set([b, g, r], at);
    }
  }
  return file;
}

export function bmpHeader(width: number, height: number, bits = 24, headerBytes = 40): Buffer {
  const header = Buffer.alloc(14 + headerBytes);
  header.write('BM');
  [header.length, headerBytes, width, height].forEach((value, i) => header.writeInt32LE(value, 10 + 4 * i));
  header.writeUInt16LE(1, 26);
  header.writeUInt16LE(bits, 28);
  return header;
}

/** An icon's bitmap has no file header, and counts the rows of its mask in its height. */
export function iconBitmap(pixels: Pixels): Buffer {
  const bitmap = bmp(pixels).subarray(14);
  bitmap.writeInt32LE(2 * pixels.height, 8);
  return Buffer.concat([bitmap, Buffer.alloc(Math.ceil(pixels.width / 32) * 4 * pixels.height)]);
}

export function ico(...pictures: Buffer[]): Buffer {
  const directory = Buffer.alloc(6 + 16 * pictures.length);
  directory.set([0, 0, 1, 0, pictures.length]);
  let offset = directory.length;
  pictures.forEach(({ length }, i) => {
    directory.writeUInt32LE(length, 14 + 16 * i);
    directory.writeUInt32LE(offset, 18 + 16 * i);
    offset += length;
  });
  return Buffer.concat([directory, ...pictures]);
}
