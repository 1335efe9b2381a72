import type { Box, Size } from '../../../common/geometry/types';
import { sharp } from '../../images/sharp';
import { contrast, WHITE, type Rgb } from './colours';

/** The colours around an element's text, read from the screenshot, since anything on the page may have painted them. */
export interface Surroundings {
  /** Just outside its box. */
  ground: Rgb;
  /** The ground is about one colour, so that text on it has one contrast. */
  isPlain: boolean;
  /** Just inside its border. */
  surface: Rgb;
}

/** In pixels. Clears a border inside, and most of a shadow outside. */
const [INSET, OUTSET] = [3, 5];

export async function readSurroundings(picture: Size & { png: Uint8Array }, box: Box): Promise<Surroundings> {
  const within = (value: number, size: number) => Math.min(size - 1, Math.max(0, Math.round(value)));
  const edgesAt = (outset: number) => ({
    left: within(box.x - outset, picture.width),
    right: within(box.x + box.width - 1 + outset, picture.width),
    top: within(box.y - outset, picture.height),
    bottom: within(box.y + box.height - 1 + outset, picture.height),
  });
  const outer = edgesAt(OUTSET);
  const width = outer.right - outer.left + 1;
  const data = await sharp(picture.png, { limitInputPixels: false })
    .extract({ left: outer.left, top: outer.top, width, height: outer.bottom - outer.top + 1 })
    .removeAlpha()
    .raw()
    .toBuffer();

  /** From the lightest to the darkest. */
  function ring({ left, right, top, bottom }: typeof outer): Rgb[] {
    const colours: Rgb[] = [];
    const add = (x: number, y: number) => {
      const [r, g, b] = data.subarray(3 * ((y - outer.top) * width + x - outer.left));
      colours.push({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });
    };
    for (let x = left; x <= right; x++) for (const y of [top, bottom]) add(x, y);
    for (let y = top; y <= bottom; y++) for (const x of [left, right]) add(x, y);
    return colours.sort((a, b) => contrast(a, WHITE) - contrast(b, WHITE));
  }
  const quantile = (colours: Rgb[], part: number) => colours[Math.floor(part * colours.length)];

  const around = ring(outer);
  return {
    ground: quantile(around, 0.5),
    isPlain: contrast(quantile(around, 0.2), quantile(around, 0.8)) < 1.25,
    surface: quantile(ring(edgesAt(-Math.min(INSET, box.width / 3, box.height / 3))), 0.5),
  };
}
