import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Sharp } from 'sharp';
import { afterAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { createEngine } from '../../server/hosts/library';
import { openPicture } from '../../server/images/picture';
import { sharp } from '../../server/images/sharp';
import { cc } from '../../server/research/metrics/distribution';
import { bmp, bmpHeader, ico, iconBitmap } from './bitmaps';

const engine = createEngine();
afterAll(engine.dispose);

const size = { width: 640, height: 360 };
const clean = await sharp(readFileSync(packagePath('samples/landing.png')))
  .resize(size)
  .removeAlpha()
  .png()
  .toBuffer();
const grey = await sharp(clean).greyscale().toColourspace('srgb').png().toBuffer();
const pixels = { ...size, data: await sharp(clean).raw().toBuffer() };
const small = await sharp(clean).resize(16).png().toBuffer();
const flipped = await sharp(clean).flip().png().toBuffer();

const saved = (save: (image: Sharp) => Sharp) => () => save(sharp(clean)).toBuffer();
const frames = () => sharp([clean, flipped], { join: { animated: true } });

/** The clean picture turned so that this EXIF orientation sets it upright. */
function oriented(orientation: number, format: 'jpeg' | 'png' | 'webp' | 'tiff') {
  return async () => {
    const mirrored = await sharp(clean).flop([2, 4, 5, 7].includes(orientation)).toBuffer();
    const angle = [0, 0, 180, 180, 270, 270, 90, 90][orientation - 1];
    return sharp(mirrored).rotate(angle).withMetadata({ orientation }).toFormat(format).toBuffer();
  };
}

function animatedPng(): Buffer {
  const chunk = Buffer.from('\0\0\0\bacTL\0\0\0\x02\0\0\0\0hash', 'latin1');
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), 16);
  return Buffer.concat([clean.subarray(0, 33), chunk, clean.subarray(33)]);
}

function svg(root: string, { padding = 0, encoding = 'utf8' as BufferEncoding } = {}) {
  const data = Buffer.concat([clean], clean.length + padding).toString('base64');
  const image = `<image width="640" height="360" href="data:image/png;base64,${data}"/>`;
  return Buffer.from(`\ufeff<svg xmlns="http://www.w3.org/2000/svg" ${root}>${image}</svg>`, encoding);
}

type Variant = [
  name: string,
  format: string,
  make: () => Buffer | Promise<Buffer>,
  extra?: { like?: Buffer; note?: RegExp },
];

const FIRST_FRAME = { note: /first frame/ };

const variants: Variant[] = [
  ['PNG with opaque alpha', 'png', saved((image) => image.ensureAlpha().png())],
  ['palette PNG', 'png', saved((image) => image.png({ palette: true, effort: 1 }))],
  ['interlaced PNG', 'png', saved((image) => image.png({ progressive: true }))],
  ['16-bit PNG', 'png', saved((image) => image.toColourspace('rgb16').png())],
  ['grey PNG', 'png', () => sharp(grey).toColourspace('b-w').png().toBuffer(), { like: grey }],
  [
    '16-bit grey PNG with alpha',
    'png',
    () => sharp(grey).ensureAlpha().toColourspace('grey16').png().toBuffer(),
    { like: grey },
  ],
  ['Display P3 PNG with alpha', 'png', saved((image) => image.ensureAlpha().withIccProfile('p3').png())],
  ['Display P3 JPEG', 'jpeg', saved((image) => image.withIccProfile('p3').jpeg())],
  ['animated PNG', 'png', animatedPng, FIRST_FRAME],
  ['progressive JPEG', 'jpeg', saved((image) => image.jpeg({ progressive: true }))],
  ['CMYK JPEG', 'jpeg', saved((image) => image.toColourspace('cmyk').jpeg({ quality: 90 }))],
  [
    'CMYK TIFF with a profile',
    'tiff',
    saved((image) => image.withIccProfile('cmyk').toColourspace('cmyk').tiff({ compression: 'lzw' })),
  ],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((n): Variant => [`JPEG in orientation ${n}`, 'jpeg', oriented(n, 'jpeg')]),
  ...(['png', 'webp', 'tiff'] as const).map((format): Variant => [`turned ${format}`, format, oriented(6, format)]),
  ['lossless WebP', 'webp', saved((image) => image.webp({ lossless: true, effort: 0 }))],
  ['animated WebP', 'webp', () => frames().webp({ effort: 0 }).toBuffer(), FIRST_FRAME],
  ['animated GIF', 'gif', () => frames().gif({ effort: 1 }).toBuffer(), FIRST_FRAME],
  ['AVIF', 'avif', saved((image) => image.avif({ effort: 0, quality: 70 }))],
  [
    'AVIF with the brand of an animation',
    'avif',
    async () => (await sharp(clean).avif({ effort: 0, quality: 70 }).toBuffer()).fill('avis', 8, 12),
    FIRST_FRAME,
  ],
  ['TIFF of two pages', 'tiff', () => frames().tiff().toBuffer(), { note: /first of 2 pages/ }],
  ['BMP', 'bmp', () => bmp(pixels)],
  ['16-bit BMP', 'bmp', () => bmp(pixels, { bits: 16 })],
  ['top-down 32-bit BMP', 'bmp', () => bmp(pixels, { bits: 32, topDown: true })],
  ['32-bit BMP with a version 5 header', 'bmp', () => bmp(pixels, { bits: 32, headerBytes: 124 })],
  ['ICO of PNGs', 'ico', () => ico(small, clean)],
  ['ICO with a bitmap', 'ico', () => ico(iconBitmap(pixels), small)],
  ['SVG with only a viewBox', 'svg', () => svg('viewBox="0 0 640 360"')],
  ['SVG measured in points', 'svg', () => svg('width="480pt" height="270pt"')],
  ['SVG in UTF-16', 'svg', () => svg('width="640" height="360"', { encoding: 'utf16le' })],
  ['SVG with 10 MB embedded', 'svg', () => svg('width="640" height="360"', { padding: 10e6 })],
];

describe('an ordinary file gives the map of a clean PNG', () => {
  it.each(variants)('%s', async (_, format, make, { like = clean, note } = {}) => {
    const analysis = await engine.analyze({ name: 'misnamed.gif', bytes: await make() });
    expect(analysis).toMatchObject({ ...size, format, notes: note ? [expect.stringMatching(note)] : [] });
    expect(cc(analysis.map, (await engine.analyze(like)).map)).toBeGreaterThan(0.97);
  });
});

async function decoded(bytes: Buffer, to = { width: 160, height: 90 }, rows?: { y: number; height: number }) {
  return (await (await openPicture({ name: 'image', bytes })).decode(to, rows)).data;
}

const meanError = (a: Uint8Array, b: Uint8Array) =>
  a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

describe('decoding', () => {
  it.each([
    ['shrunk', { width: 16, height: 9 }],
    ['at full size', size],
  ])('turns Display P3 into sRGB, %s', async (_, to) => {
    const red = sharp({ create: { ...size, channels: 3, background: '#e01030' } });
    const [r, g, b] = await decoded(await red.withIccProfile('p3').png().toBuffer(), to);
    expect(Math.hypot(r - 0xe0, g - 0x10, b - 0x30)).toBeLessThan(5);
  });

  it('reads a run-length coded BMP with a palette', async () => {
    const header = bmpHeader(2, 2, 8);
    // Where the pixels start, the compression, and the number of colours.
    [header[10], header[30], header[46]] = [62, 1, 2];
    const [blueAndRed, runs] = [Buffer.of(255, 0, 0, 0, 0, 0, 255, 0), Buffer.of(2, 0, 0, 0, 2, 1, 0, 1)];
    const data = await decoded(Buffer.concat([header, blueAndRed, runs]), { width: 2, height: 2 });
    expect([...data]).toEqual([255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255]);
  });

  it('gives alike pixels for one picture at 1× and 2×', async () => {
    const double = await sharp(clean).resize(1280, 720, { kernel: 'nearest' }).png().toBuffer();
    expect(meanError(await decoded(double), await decoded(clean))).toBeLessThan(0.5);
  });

  it.each([
    ['PNG', () => clean],
    ['turned JPEG', oriented(8, 'jpeg')],
    ['BMP', () => bmp(pixels)],
    ['SVG', () => svg('viewBox="0 0 640 360"')],
  ])('gives a band of a %s in upright rows', async (_, make) => {
    const bytes = await make();
    const band = await decoded(bytes, { width: 160, height: 30 }, { y: 100, height: 120 });
    expect(band).toEqual((await decoded(bytes)).subarray(3 * 160 * 25, 3 * 160 * 55));
  });

  it('gives the top of a page without reading the rest', async () => {
    const page = await sharp(clean)
      .extend({ bottom: 3240, extendWith: 'repeat' })
      .png({ compressionLevel: 0 })
      .toBuffer();
    const half = page.subarray(0, page.length / 2);
    expect(meanError(await decoded(half, undefined, { y: 0, height: 360 }), await decoded(clean))).toBeLessThan(0.1);
    await expect(decoded(half)).rejects.toThrow('truncated');
  });
});

describe('an odd shape gets a sensible answer', () => {
  it.each([
    [1, 1],
    [16, 16],
    [4000, 40],
    [40, 4000],
    [1, 3000],
  ])('%i×%i', async (width, height) => {
    const flat = sharp({ create: { width, height, channels: 3, background: '#36c' } });
    for (const image of [flat, sharp(clean).resize(width, height, { fit: 'fill' })]) {
      const { map, hotspots } = await engine.analyze(await image.png().toBuffer());
      expect(map.values.every((value) => value >= 0 && value <= 1)).toBe(true);
      for (const { x, y, share } of hotspots) expect(x < width && y < height && share > 0 && share <= 1).toBe(true);
    }
  });
});
