import { once } from 'node:events';
import { appendFileSync, chmodSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { ImageSource } from '../../common/attention/analysis';
import { SaliencyError } from '../../common/base/errors';
import { openPicture } from '../../server/images/picture';
import { sharp } from '../../server/images/sharp';
import { discPng } from '../support/pictures';
import { linesOf, saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { bmp, bmpHeader, ico } from './bitmaps';

const png = await discPng();
const svg = (content: string, root = 'width="64" height="64"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude" ${root}>${content}</svg>`;

const sound: Record<string, Buffer> = {
  PNG: png,
  JPEG: await sharp(png).jpeg().toBuffer(),
  WebP: await sharp(png).webp().toBuffer(),
  GIF: await sharp(png).gif().toBuffer(),
  AVIF: await sharp(png).avif({ effort: 0 }).toBuffer(),
  TIFF: await sharp(png).tiff().toBuffer(),
  BMP: bmp({ width: 320, height: 200, data: await sharp(png).raw().toBuffer() }),
  ICO: ico(png),
  SVG: Buffer.from(svg('<circle r="9"/>'.repeat(20))),
};

const decode = async (source: ImageSource) =>
  (await (await openPicture(source)).decode({ width: 32, height: 32 })).data;

describe('a bad file gets one line with its name and the cause', () => {
  it.each<[string, Buffer | string]>([
    ['the file is empty', ''],
    ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n'],
    ['an HTML page', `<!DOCTYPE html>\n<html><body>${svg('')}Not found</body></html>`],
    ['a HEIC image', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'],
    ['a PDF', '%PDF-1.7\n'],
    ['not an image in a supported format', 'BMW, Audi and other makes'],
    ...Object.entries(sound).map(([format, bytes]): [string, Buffer] => [
      `a truncated or damaged ${format}`,
      bytes.subarray(0, 0.8 * bytes.length),
    ]),
  ])('%s', async (cause, content) => {
    const message = expect.stringMatching(new RegExp(`^photo.jpg: ${cause}.*$`));
    await expect(decode({ name: 'photo.jpg', bytes: Buffer.from(content) })).rejects.toMatchObject({
      kind: 'input',
      message,
    });
  });

  it('a missing file, and a folder', async () => {
    const folder = scratch();
    await expect(decode(join(folder, 'gone.png'))).rejects.toThrow(/gone.png: no such file or directory$/);
    await expect(decode(folder)).rejects.toThrow(`${folder}: a folder, not an image`);
  });

  it('a file without permission', async () => {
    const path = join(scratch({ 'locked.png': png }), 'locked.png');
    chmodSync(path, 0);
    // Root may read anything.
    const root = process.geteuid?.() === 0;
    if (root) process.seteuid!(65534);
    const reading = decode(path).finally(() => root && process.seteuid!(0));
    await expect(reading).rejects.toThrow(`${path}: permission denied`);
  });

  it('whichever bytes are changed, unless it still decodes', async () => {
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.constantFrom(...Object.keys(sound)), edits, async (format, changes) => {
      const bytes = Buffer.from(sound[format]);
      for (const [at, value] of changes) bytes[at] = value;
      const result = await decode({ name: 'x', bytes }).catch((error: unknown) => error);
      if (result instanceof SaliencyError) expect(result.message).toMatch(/^x: .+$/);
      else expect(result).toHaveLength(32 * 32 * 3);
    });
    await fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

it('refuses what is past the limits from its header, in less memory than the file takes', async () => {
  const vast = Buffer.from(png);
  vast.writeUInt32BE(30_000, 16);
  vast.writeUInt32BE(30_000, 20);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  const cwd = scratch({
    'vast.png': vast,
    'vast.bmp': bmpHeader(20_000, 20_000),
    'vast.svg': svg('', 'width="90000" height="90000"'),
    'long.bmp': bmpHeader(1, 5_000_000),
    'heavy.png': png,
    'peak.cjs': `process.on('exit', () => console.log(process.resourceUsage().maxRSS / 1024))`,
  });
  truncateSync(join(cwd, 'vast.png'), 500 * 2 ** 20);
  truncateSync(join(cwd, 'vast.bmp'), 500 * 2 ** 20);
  // Scanners write a TIFF's directory after its pixels.
  const tiff = await sharp(png).tiff({ compression: 'none' }).toBuffer();
  const directory = tiff.subarray(tiff.readUInt32LE(4));
  for (const entry of [0, 1]) directory.writeUInt16LE(30_000, 10 + 12 * entry);
  tiff.writeUInt32LE(500 * 2 ** 20, 4);
  writeFileSync(join(cwd, 'vast.tif'), tiff);
  truncateSync(join(cwd, 'vast.tif'), 500 * 2 ** 20);
  appendFileSync(join(cwd, 'vast.tif'), directory);
  truncateSync(join(cwd, 'heavy.png'), 3 * 2 ** 30);
  // Node 24 reserves half a gigabyte of the cap for itself.
  const capped = { cwd, ulimit: '-d 800000', env: { NODE_OPTIONS: '-r ./peak.cjs' } };
  const { status, stdout, stderr } = await saliency(['map', '.'], capped);
  expect(linesOf(stderr)).toEqual([
    'saliency: heavy.png: too large: 3072 MiB, and the limit is 512 MiB',
    expect.stringContaining('long.bmp: too large: 1×5000000 pixels, and the limit is 200 megapixels'),
    expect.stringContaining('vast.bmp: too large: 20000×20000 pixels'),
    expect.stringContaining('vast.png: too large: 30000×30000 pixels'),
    expect.stringContaining('vast.svg: too large: 90000×90000 pixels'),
    expect.stringContaining('vast.tif: too large: 30000×30000 pixels'),
  ]);
  expect(status).toBe(2);
  expect(parseFloat(stdout)).toBeLessThan(300);
});

it('lets an SVG load nothing and run nothing', async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const web = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = scratch({
    'disc.png': png,
    'red.css': 'rect { fill: red !important }',
    'part.svg': svg('<rect id="part" width="64" height="64"/>'),
  });
  const references = ['.', folder, pathToFileURL(folder).href, web].map(
    (base) => `<style>@import url("${base}/red.css");</style><image width="64" height="64" href="${base}/disc.png"/>
      <use href="${base}/part.svg#part"/><xi:include href="${base}/part.svg"><xi:fallback/></xi:include>`,
  );
  const script = `<script>document.querySelector('rect').style.fill = 'red'; fetch('${web}')</script>`;
  const content = svg(`<rect width="64" height="64" fill="#fff"/>${references.join('')}${script}`);
  const path = join(folder, 'art.svg');
  writeFileSync(path, content);
  expect(new Set(await decode(path))).toEqual(new Set([255]));
  expect(connections).toBe(0);
});
