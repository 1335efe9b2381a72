import { randomFillSync } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SaliencyError } from '../../common/base/errors';
import { joinParts, writeOutput } from '../../server/base/files';
import { encodeInBands } from '../../server/images/bands';
import { sharp } from '../../server/images/sharp';
import { scratch } from '../support/scratch';

const size = { width: 2880, height: 12_100 };
const rowBytes = 3 * size.width;

it('encodes a picture that is drawn in several bands, even if it does not compress', async () => {
  const pixels = randomFillSync(Buffer.alloc(rowBytes * size.height));
  let bands = 0;
  const parts = await encodeInBands(size, 3, ({ y, height }) => {
    bands++;
    return pixels.subarray(y * rowBytes, (y + height) * rowBytes);
  });
  const png = await joinParts(parts);
  expect(bands).toBeGreaterThan(3);
  expect(pixels.equals(await sharp(png).raw().toBuffer())).toBe(true);
});

it('leaves no file and names the cause if a later band fails, and then draws the next picture', async () => {
  const folder = scratch();
  const blank = ({ height }) => new Uint8Array(height * rowBytes);
  const failing = await encodeInBands(size, 3, (band) => {
    if (band.y) throw new SaliencyError('input', 'page.png: cut short');
    return blank(band);
  });
  await expect(writeOutput(join(folder, 'a.png'), failing)).rejects.toThrow(/^page.png: cut short$/);
  await writeOutput(join(folder, 'b.png'), await encodeInBands(size, 3, blank));
  expect(readdirSync(folder)).toEqual(['b.png']);
});
