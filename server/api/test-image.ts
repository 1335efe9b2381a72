import type { ImageFile } from '../../common/attention/analysis';

/** A drawing of a simple page, for trying an installation. Each variant has its button in another place. */
export function testImage(variant: number): ImageFile {
  const lines = [0, 1, 2].map(
    (line) => `<rect x="90" y="${250 + 34 * line}" width="${460 - 70 * line}" height="12" fill="#99a"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720">
    <rect x="90" y="150" width="520" height="48" fill="#223"/>${lines.join('')}
    <rect x="${90 + 8 * variant}" y="400" width="180" height="52" rx="8" fill="#e53"/><circle cx="940" cy="330" r="140" fill="#5ac"/></svg>`;
  return { name: 'a test image', bytes: Buffer.from(svg) };
}
