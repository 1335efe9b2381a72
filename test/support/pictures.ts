import { sharp } from '../../server/images/sharp';

/** An opaque PNG with one red disc on a pale ground, by default in the middle. */
export function discPng({ width = 320, height = 200, x = width / 2, y = height / 2 }: Record<string, number> = {}) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <circle cx="${x}" cy="${y}" r="${width / 20}" fill="#d22"/></svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: '#eee' }).png().toBuffer();
}
