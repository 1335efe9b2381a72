export const WHITE = '#ffffff';
const DARK = '#1e1e1e';

/** How many times more detail must show on dark. A page with clear margins stays well below, and white artwork above. */
const DETAIL_RATIO = 4;

/** White, unless white would hide most of what is drawn. */
export function chooseBackground(rgba: Uint8Array, width: number): string {
  if (isOpaque(rgba)) return WHITE;
  const detailOn = (background: string) => detail(flatten(Uint8Array.from(rgba), background), width);
  return detailOn(DARK) > DETAIL_RATIO * detailOn(WHITE) ? DARK : WHITE;
}

/** Lays RGBA on a colour. The RGB takes its place in memory, since a long page has hundreds of megabytes. */
export function flatten(pixels: Uint8Array, background: string): Uint8Array {
  const under = Buffer.from(background.slice(1), 'hex');
  let to = 0;
  for (let from = 0; from < pixels.length; from += 4) {
    const alpha = pixels[from + 3];
    if (alpha === 255) for (let c = 0; c < 3; c++) pixels[to++] = pixels[from + c];
    else for (let c = 0; c < 3; c++) pixels[to++] = (pixels[from + c] * alpha + under[c] * (255 - alpha) + 127) / 255;
  }
  return pixels.subarray(0, to);
}

function isOpaque(rgba: Uint8Array): boolean {
  for (let i = 3; i < rgba.length; i += 4) if (rgba[i] < 255) return false;
  return true;
}

/** The sum of the differences between neighbouring pixels. */
function detail(rgb: Uint8Array, width: number): number {
  const row = 3 * width;
  let total = 0;
  for (let i = 0; i < rgb.length; i++) {
    if (i % row >= 3) total += Math.abs(rgb[i] - rgb[i - 3]);
    if (i >= row) total += Math.abs(rgb[i] - rgb[i - row]);
  }
  return total;
}
