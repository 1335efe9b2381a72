import type { Pixels } from '../../images/picture';
import { sharp } from '../../images/sharp';

/** WebP's limit is 16,383 pixels a side. */
const TALLEST = 16_000;

/** A PNG, or raw pixels with or without alpha, as a compact `data:` address, no wider than given. */
export async function embed(picture: Uint8Array | Pixels, width: number): Promise<string> {
  const reduced = open(picture).resize(width, TALLEST, { fit: 'inside', withoutEnlargement: true });
  return `data:image/webp;base64,${(await reduced.webp({ quality: 80, effort: 0 }).toBuffer()).toString('base64')}`;
}

function open(picture: Uint8Array | Pixels) {
  if (picture instanceof Uint8Array) return sharp(picture, { limitInputPixels: false });
  const { data, width, height } = picture;
  return sharp(data, { raw: { width, height, channels: data.length === 3 * width * height ? 3 : 4 } });
}

export function Figure({ src, caption }: { src: string; caption: string }) {
  return (
    <figure>
      <img src={src} alt={caption} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
