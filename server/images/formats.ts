import type { Metadata, Sharp, SharpOptions } from 'sharp';
import type { Note } from '../../common/base/notes';
import type { Size } from '../../common/geometry/types';
import { TIFF, Unsupported } from './diagnosis';
import { sharp } from './sharp';
import { prepareSvg } from './svg';

/** What a file's header tells, and the way to its pixels. The size is the upright one. */
export interface Header extends Size {
  format: string;
  /** An 8-bit RGB image with a colour profile, such as Display P3. */
  profiled: boolean;
  /** Stored in another orientation than the upright one. */
  turned: boolean;
  hasAlpha: boolean;
  /** An SVG with HTML in a `foreignObject`, which only a browser can draw. */
  holdsHtml?: boolean;
  notes: Note[];
  /** The XMP metadata, as XML. */
  xmp?: string;
  /** Starts a pipeline on the upright image. */
  load(): Sharp;
}

const ANIMATED: Note = { kind: 'animation', message: 'Only the first frame of this animation was analysed.' };

/** The content decides the format. sharp reads all but BMP and ICO. */
export async function readHeader(bytes: Buffer): Promise<Header> {
  if (bytes.toString('latin1', 0, 2) === 'BM') return readBmp(bytes);
  if (['00000100', '00000200'].includes(bytes.toString('hex', 0, 4))) return readIco(bytes);
  if (bytes.toString('latin1', 4, 12) === 'ftypavis') {
    // libvips does not know an animated AVIF's brand, but reads the still image that such a file also holds.
    return { ...(await readWithSharp(Buffer.from(bytes).fill('avif', 8, 12))), notes: [ANIMATED] };
  }
  const svg = prepareSvg(bytes);
  // The XML parser's limit of 10 MB an attribute would refuse embedded photos. Its limit on entities stays.
  return svg ? readWithSharp(svg, { unlimited: true }) : readWithSharp(bytes);
}

/** The size of a file, from its first bytes. Only a TIFF is opened, since its header may lie anywhere. */
export function peekSize(path: string, start: Buffer): Promise<Size> {
  return TIFF.test(start.toString('latin1', 0, 4))
    ? sharp(path, { limitInputPixels: false }).metadata()
    : readHeader(start);
}

async function readWithSharp(bytes: Buffer, options?: SharpOptions): Promise<Header> {
  // Given bytes and no path, the SVG renderer has no base to resolve references against, so it loads nothing.
  // Browsers show files that decoders only warn about. The limit on pixels is ours to check and to word.
  const load = () => sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false, ...options });
  const metadata = await load().metadata();
  const { format, compression, depth, space, hasProfile, orientation = 1 } = metadata;
  if (compression === 'hevc') throw new Error('sharp has no HEVC decoder');
  if (space === 'b-w' && depth !== 'uchar') throw new Unsupported(`grey ${depth} samples have no fixed white`);
  return {
    ...metadata.autoOrient,
    format: format === 'heif' ? 'avif' : format,
    profiled: hasProfile && space === 'srgb',
    turned: orientation > 1,
    hasAlpha: metadata.hasAlpha,
    holdsHtml: format === 'svg' && /<(\w+:)?foreignObject/.test(bytes.toString('latin1')),
    notes: notesOn(bytes, metadata),
    xmp: metadata.xmpAsString,
    load,
  };
}

function notesOn(bytes: Buffer, { format, pages = 1 }: Metadata): Note[] {
  if (pages > 1)
    return [
      format === 'tiff' ? { kind: 'more-pages', message: `Only the first of ${pages} pages was analysed.` } : ANIMATED,
    ];
  // libvips does not count the frames of an animated PNG.
  return format === 'png' && bytes.subarray(0, bytes.indexOf('IDAT')).includes('\0\0\0\bacTL') ? [ANIMATED] : [];
}

async function readBmp(bytes: Buffer): Promise<Header> {
  const { decode } = await import('bmp-ts');
  const [headerSize, width, rows, compression] = [14, 18, 22, 30].map((offset) => bytes.readInt32LE(offset));
  if (headerSize === 12 || [4, 5].includes(compression)) throw new Unsupported('this kind of BMP is not read');
  if (headerSize < 40 || headerSize > 124 || width <= 0 || rows === 0) throw new Error('bad header');
  const size = { width, height: Math.abs(rows) };
  let data: Buffer | undefined;
  const pixels = () => {
    // Without compression the colour masks of a longer header do not count, yet bmp-ts would apply them.
    const plain = compression === 0 && headerSize > 40 && [16, 32].includes(bytes.readUInt16LE(28));
    const file = plain ? Buffer.from(bytes).fill(40, 14, 15) : bytes;
    return opaqueIfBlank(decode(file, { toRGBA: true, maxResolutionInMP: Infinity }).data);
  };
  return rawHeader('bmp', size, () => (data ??= pixels()));
}

/** An icon holds one picture at several sizes. Browsers show the largest. */
async function readIco(bytes: Buffer): Promise<Header> {
  const { default: decodeIco } = await import('decode-ico');
  const [icon] = decodeIco(bytes).sort((a, b) => b.width * b.height - a.width * a.height || b.bpp - a.bpp);
  if (!icon) throw new Error('it holds no picture');
  const data = Buffer.from(icon.data);
  if (icon.type === 'png') return { ...(await readWithSharp(data)), format: 'ico' };
  return rawHeader('ico', icon, () => opaqueIfBlank(data));
}

function rawHeader(format: string, { width, height }: Size, rgba: () => Buffer): Header {
  const load = () => sharp(rgba(), { raw: { width, height, channels: 4 } });
  return { width, height, format, profiled: false, turned: false, hasAlpha: true, notes: [], load };
}

/** In a bitmap, an alpha of 0 throughout means that there is no alpha. */
function opaqueIfBlank(rgba: Buffer): Buffer {
  for (let i = 3; i < rgba.length; i += 4) if (rgba[i]) return rgba;
  for (let i = 3; i < rgba.length; i += 4) rgba[i] = 255;
  return rgba;
}
