import { LRUCache } from 'lru-cache';
import type { ImageFile, ImageSource } from '../../common/attention/analysis';
import { messageOf } from '../../common/base/errors';
import type { Note } from '../../common/base/notes';
import type { Size } from '../../common/geometry/types';
import { scaleRecord } from '../../common/pages/record';
import { fingerprint } from '../base/fingerprint';
import { openImage, readImage } from '../images/picture';
import { readRecord } from '../images/record';

/** An image that is ready to be analysed or drawn. Its record is in its own pixels. */
export interface ReadImage extends ImageFile, Size {
  /** Of the file, which differs from that of `bytes` where a browser drew it. */
  format: string;
  notes: Note[];
}

/** An analysis and its renderings need the same drawing, and each costs the start of a browser. */
const drawings = new LRUCache<string, Promise<Uint8Array>>({ max: 4 });

/** Reads a file with the record of its capture, if it has one. An SVG that holds HTML is drawn by the browser. */
export async function readWithRecord(source: ImageSource | ReadImage): Promise<ReadImage> {
  if (typeof source !== 'string' && 'format' in source) return source;
  const file = await readImage(source);
  const { header } = await openImage(file);
  const { width, height, format } = header;
  const record = file.record ?? readRecord(header);
  const image = { ...file, width, height, format, notes: [], record: record && scaleRecord(record, header) };
  if (!header.holdsHtml) return image;

  const key = fingerprint(file.bytes);
  const drawing = drawings.get(key) ?? import('../capture/svg').then(({ drawSvg }) => drawSvg(file.bytes, header));
  drawings.set(key, drawing);
  try {
    return { ...image, bytes: await drawing };
  } catch (error) {
    drawings.delete(key);
    return {
      ...image,
      notes: [{ kind: 'svg-html', message: `The HTML inside this SVG was left out: ${messageOf(error)}.` }],
    };
  }
}
