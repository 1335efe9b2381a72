import { mkdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';

/** Made-up images. No two are the same, so no result comes from a cache. */

export const SIZES = {
  icon: { width: 64, height: 64, format: 'png' },
  '1080p': { width: 1920, height: 1080, format: 'png' },
  '1080p with an alpha channel': { width: 1920, height: 1080, format: 'png', alpha: true },
  '4K': { width: 3840, height: 2160, format: 'png' },
  '24-megapixel photo': { width: 6000, height: 4000, format: 'jpeg' },
  '1440×2000 page': { width: 1440, height: 2000, format: 'png' },
  '1440×20000 page': { width: 1440, height: 20_000, format: 'png' },
} as const;

const CLOUDS = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="960" height="640"><filter id="f">
  <feTurbulence baseFrequency="0.008" numOctaves="7"/></filter><rect width="960" height="640" filter="url(#f)"/></svg>`);
let clouds: Promise<Buffer> | undefined;

/** A JPEG is a photo-like texture. A PNG is the sample page with such a texture on an eighth of it. */
export async function imageOf({ width, height, format, alpha = false }, variant: number): Promise<Buffer> {
  const photo = sharp(await (clouds ??= sharp(CLOUDS).flatten({ background: '#432' }).png().toBuffer()));
  const tint = { hue: 37 * variant, brightness: 1 - variant / 10_000 };
  if (format === 'jpeg') return photo.modulate(tint).resize(width, height).jpeg({ quality: 92 }).toBuffer();

  const screen = height > width ? Math.min(height, 900) : height;
  const inset = await photo.resize(Math.ceil(width / 3), Math.ceil(screen * 0.375)).toBuffer();
  const page = await sharp(readFileSync(packagePath('samples', 'landing.png')))
    .resize(width, screen)
    .composite([{ input: inset, gravity: 'southeast' }])
    .toBuffer();
  return (alpha ? sharp(page).ensureAlpha() : sharp(page).removeAlpha())
    .modulate(tint)
    .extend({ bottom: height - screen, extendWith: 'repeat' })
    .png()
    .toBuffer();
}

/** Goes through the sizes in turn. */
export async function writeImages(folder: string, sizes: object[], count: number): Promise<string[]> {
  mkdirSync(folder, { recursive: true });
  const paths = [];
  for (let variant = 0; variant < count; variant++) {
    const size = sizes[variant % sizes.length];
    paths.push(join(folder, `${variant}.${size.format}`));
    await writeFile(paths[variant], await imageOf(size, variant));
  }
  return paths;
}
