import { randomFillSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { encodeInBands } from '../../server/images/bands';
import { sharp } from '../../server/images/sharp';

it('encodes a picture that is drawn in several bands, even if it does not compress', async () => {
  const size = { width: 2880, height: 12_100 };
  const rowBytes = 3 * size.width;
  const pixels = randomFillSync(Buffer.alloc(rowBytes * size.height));
  let bands = 0;
  const png = await encodeInBands(size, 3, ({ y, height }) => {
    bands++;
    return pixels.subarray(y * rowBytes, (y + height) * rowBytes);
  });
  expect(bands).toBeGreaterThan(3);
  expect(pixels.equals(await sharp(png).raw().toBuffer())).toBe(true);
});
