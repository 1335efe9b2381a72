import type { Analysis } from '../../common/attention/analysis';
import type { Pixels } from './picture';
import { sharp } from './sharp';

/** Strokes in a cell of 8 by 12. Text would need fonts, which are slow to find and differ between machines. */
const DIGITS = [
  'M4 0C-1 0 -1 12 4 12C9 12 9 0 4 0Z',
  'M1.4 2.2L4.8 0V12',
  'M.6 3C1 -1 7.4 -1 7.2 3.2C7 6 2.5 9 .6 12H7.6',
  'M.8 2C2 -1 7 -.6 7 2.9C7 5 5 5.7 3.4 5.7C9.4 5.7 8.4 12 4 12C2.2 12 1 11.2 .5 9.8',
  'M6 12V0L0 8.6H8',
  'M7 0H1.6L1 5.6C4 3.2 7.5 4.8 7.5 8.1C7.5 12.8 1.8 13 .6 10',
  'M6.6 .8C3 -1.4 .4 1.6 .4 7.6C.4 13.6 7.6 13.2 7.6 8.2C7.6 3.6 1.4 3.6 .5 7.4',
  'M.5 0H7.5L2.8 12',
  'M4 5.5C0 5.5 0 0 4 0C8 0 8 5.5 4 5.5C-.8 5.5 -.8 12 4 12C8.8 12 8.8 5.5 4 5.5Z',
  'M1.4 11.2C5 13.4 7.6 10.4 7.6 4.4C7.6 -1.6 .4 -1.2 .4 3.8C.4 8.4 6.6 8.4 7.5 4.6',
];

/** A marker's side in its own units. */
const CELL = 32;

/** Numbers the hotspots within each screenful, and draws a dashed line at each fold. `pixels` are the rows from `top` on. */
export async function drawMarkers(
  pixels: Pixels,
  top: number,
  { width, height, hotspots, screens }: Analysis,
): Promise<void> {
  const side = Math.round(Math.max(20, Math.sqrt(width * screens[0].height) / 30));
  for (const { y } of screens.slice(1)) drawFold(pixels, y - top, Math.ceil(side / 20));
  // On an icon the markers would hide the picture.
  if (!hotspots.length || Math.min(width, height) < side || Math.max(width, height) < 5 * side) return;

  const ranks = hotspots.map(({ screen }, i) => i - hotspots.findIndex((hotspot) => hotspot.screen === screen));
  const sheet = await markerSheet(Math.max(...ranks) + 1, side);
  const corner = (centre: number, length: number) =>
    Math.round(Math.min(Math.max(centre - side / 2, 0), length - side));
  for (let i = hotspots.length - 1; i >= 0; i--) {
    const marker = sheet.subarray(4 * side * side * ranks[i]);
    stamp(pixels, marker, side, corner(hotspots[i].x, width), corner(hotspots[i].y, height) - top);
  }
}

/** Square RGBA markers from 1 to `count`, one below the other. A dark disc in a light ring shows on any page. */
function markerSheet(count: number, side: number): Promise<Buffer> {
  const markers = Array.from({ length: count }, (_, index) => {
    const digits = [...String(index + 1)].map(
      (digit, place, all) =>
        `<path transform="translate(${10 * place - 5 * all.length + 1} -6)" d="${DIGITS[Number(digit)]}"/>`,
    );
    return `<g transform="translate(${CELL / 2} ${CELL * (index + 0.5)})"><circle r="14" fill="#16161c"/>${digits.join('')}</g>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side * count}"
    viewBox="0 0 ${CELL} ${CELL * count}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round"
    stroke-linejoin="round">${markers.join('')}</svg>`;
  return sharp(Buffer.from(svg)).raw().toBuffer();
}

function stamp({ data, width, height }: Pixels, marker: Uint8Array, side: number, left: number, top: number): void {
  for (let y = Math.max(0, -top); y < Math.min(side, height - top); y++) {
    for (let x = 0, from = 4 * y * side, to = 3 * ((top + y) * width + left); x < side; x++, from += 4, to += 3) {
      for (let c = 0; c < 3; c++)
        data[to + c] += Math.round(((marker[from + c] - data[to + c]) * marker[from + 3]) / 255);
    }
  }
}

/** Black and white dashes in turn. */
function drawFold({ data, width, height }: Pixels, fold: number, thickness: number): void {
  for (let y = Math.max(0, fold); y < Math.min(height, fold + thickness); y++) {
    for (let x = 0; x < width; x++) {
      const start = 3 * (y * width + x);
      data.fill(Math.floor(x / (6 * thickness)) % 2 ? 255 : 0, start, start + 3);
    }
  }
}
