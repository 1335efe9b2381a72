import { sharp } from '../images/sharp';

/** Language models reduce a larger picture to about this size anyway. */
const LARGEST = { width: 1024, height: 2048 };

/** A PNG as a small JPEG. */
export function thumbnail(png: Uint8Array): Promise<Buffer> {
  return sharp(png, { limitInputPixels: false })
    .resize({ ...LARGEST, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#ffffff' })
    .jpeg({ quality: 80 })
    .toBuffer();
}
