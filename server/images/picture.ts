import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { ImageSource, Size } from '../saliency/types';

/** Opaque sRGB, three bytes a pixel. */
export interface Pixels extends Size {
  data: Uint8Array;
}

/** An image as people see it: upright, in sRGB and opaque. Its size comes from the header. */
export interface Picture extends Size {
  format: string;
  background: string;
  notes: string[];
  /** Decodes straight to this size, whatever its shape. */
  decode(size: Size): Promise<Pixels>;
}

export interface ImageFile {
  name: string;
  bytes: Uint8Array;
}

export async function readImage(source: ImageSource): Promise<ImageFile> {
  return typeof source === 'string' ? { name: source, bytes: await readFile(source) } : source;
}

export async function openPicture(source: ImageSource, background = '#ffffff'): Promise<Picture> {
  const { bytes } = await readImage(source);
  const { autoOrient, format } = await sharp(bytes).metadata();
  return {
    ...autoOrient,
    format,
    background,
    notes: [],
    async decode({ width, height }) {
      const image = sharp(bytes, { autoOrient: true }).flatten({ background }).resize(width, height, { fit: 'fill' });
      return { width, height, data: await image.toColourspace('srgb').raw().toBuffer() };
    },
  };
}
