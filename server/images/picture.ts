import { open, stat } from 'node:fs/promises';
import type { ImageFile, ImageSource } from '../../common/attention/analysis';
import type { Screen } from '../../common/attention/shares';
import { SaliencyError } from '../../common/base/errors';
import { badImage, checkBytes, checkSize } from '../../common/base/image-files';
import type { Note } from '../../common/base/notes';
import type { Box, Size } from '../../common/geometry/types';
import { causeOf } from '../base/files';
import { chooseBackground, flatten, WHITE } from './background';
import { diagnose } from './diagnosis';
import { peekSize, readHeader, type Header } from './formats';
import { sharp } from './sharp';
import { findWindow } from './window';

/** Opaque sRGB, three bytes a pixel. */
export interface Pixels extends Size {
  data: Uint8Array;
}

/** An image as people see it: upright, in sRGB and opaque. Its size comes from the header. */
export interface Picture extends Size {
  format: string;
  /** Unless the user chose it, the first decoding settles it, so read it afterwards. */
  readonly background: string;
  notes: Note[];
  /**
   * Decodes the image, or a band of its rows, straight to this size, whatever its shape.
   * A band starts on the nearest row of the result, and costs as much as all the rows down to its end.
   */
  decode(size: Size, rows?: Screen): Promise<Pixels>;
  /** Of a shot of one window with its shadow: the window's place, and the window alone. */
  window(): Promise<{ box: Box; picture: Picture } | undefined>;
}

/** A file larger than this has its header checked before the rest is read. */
const PEEK_ABOVE = 32 * 2 ** 20;
const PEEK_BYTES = 2 ** 20;

export async function readImage(source: ImageSource): Promise<ImageFile> {
  if (typeof source !== 'string') return source;
  try {
    // Opening a named pipe would wait for ever.
    const stats = await stat(source);
    if (!stats.isFile()) throw badImage(source, stats.isDirectory() ? 'a folder, not an image' : 'not a regular file');
    checkBytes(source, stats.size);
    const file = await open(source);
    try {
      if (stats.size > PEEK_ABOVE) {
        const { buffer } = await file.read(Buffer.alloc(PEEK_BYTES), 0, PEEK_BYTES, 0);
        const header = await peekSize(source, buffer).catch(() => undefined);
        if (header) checkSize(source, header);
      }
      return { name: source, bytes: await file.readFile() };
    } finally {
      await file.close();
    }
  } catch (error) {
    throw error instanceof SaliencyError ? error : badImage(source, causeOf(error), error);
  }
}

export async function openPicture(source: ImageSource, chosen?: string): Promise<Picture> {
  return pictureOf(await openImage(source), chosen);
}

function pictureOf({ header, explained }: Awaited<ReturnType<typeof openImage>>, chosen?: string): Picture {
  const { width, height, format, notes } = header;
  let background = chosen;
  return {
    width,
    height,
    format,
    notes,
    get background() {
      return background ?? WHITE;
    },
    async decode(size, rows) {
      const decoded = await explained(() => decodeTo(header, size, rows));
      const hasAlpha = decoded.length === 4 * size.width * size.height;
      const data = hasAlpha ? flatten(decoded, (background ??= chooseBackground(decoded, size.width))) : decoded;
      return { width: size.width, height: size.height, data };
    },
    async window() {
      const box = await explained(() => findWindow(header));
      if (!box) return undefined;
      const { x: left, y: top, ...size } = box;
      const cut = { ...header, ...size, load: () => header.load().extract({ left, top, ...size }) };
      return { box, picture: pictureOf({ header: cut, explained }, chosen) };
    },
  };
}

/** The header, and a wrapper that turns a decoder's failure into a message about this file. */
export async function openImage(source: ImageSource) {
  const { name, bytes } = await readImage(source);
  checkBytes(name, bytes.length);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const explained = async <T>(step: () => Promise<T>): Promise<T> => {
    try {
      return await step();
    } catch (error) {
      throw badImage(name, diagnose(buffer, error), error);
    }
  };
  const header = await explained(() => readHeader(buffer));
  checkSize(name, header);
  return { header, explained };
}

/** RGB, or RGBA if the image has alpha. */
async function decodeTo(
  header: Header,
  { width, height }: Size,
  rows: Screen = { y: 0, height: header.height },
): Promise<Buffer> {
  const wholeHeight = Math.round((header.height * height) / rows.height);
  const top = Math.min(Math.round((rows.y * height) / rows.height), wholeHeight - height);
  if (header.turned && height < wholeHeight) {
    // Asked to cut, sharp would first turn the image at full size.
    const whole = await decodeTo(header, { width, height: wholeHeight });
    const row = whole.length / wholeHeight;
    return whole.subarray(top * row, (top + height) * row);
  }
  // Shrinking a JPEG all the way while it loads would give it other edges than the same picture in a PNG.
  let image = header.load().resize(width, wholeHeight, { fit: 'fill', fastShrinkOnLoad: false });
  // Cutting comes second, so that a JPEG does shrink while it loads. libvips still reads only the rows that it needs.
  if (height < wholeHeight) image = image.extract({ left: 0, top, width, height });
  // sharp converts colours before it shrinks, which takes longer than the decoding. So shrink first.
  if (header.profiled && 8 * width * height < header.width * rows.height) {
    image = sharp(await image.keepIccProfile().png({ compressionLevel: 0 }).toBuffer());
  }
  return image.toColourspace('srgb').raw().toBuffer();
}
