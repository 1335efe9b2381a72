import { sharp } from '../../images/sharp';

/** WebP's limit is 16,383 pixels a side. */
const TALLEST = 16_000;

/** A PNG as a compact `data:` address, no wider than given. */
export async function embed(png: Uint8Array, width: number): Promise<string> {
  const reduced = sharp(png, { limitInputPixels: false }).resize(width, TALLEST, {
    fit: 'inside',
    withoutEnlargement: true,
  });
  return `data:image/webp;base64,${(await reduced.webp({ quality: 82, effort: 2 }).toBuffer()).toString('base64')}`;
}

export function Figure({ src, caption }: { src: string; caption: string }) {
  return (
    <figure>
      <img src={src} alt={caption} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
