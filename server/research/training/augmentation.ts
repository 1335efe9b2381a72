import type { Pixels } from '../../images/picture';
import type { Point } from '../metrics/fixations';
import type { Random } from './random';

/** Another version of an image, with where its fixations go. Its features are cached like the original's. */
export interface Augmentation {
  name: string;
  /** How often it is drawn, against 1 for the original. */
  odds: number;
  make(random: Random): { pixels: (pixels: Pixels) => Pixels; point: (point: Point) => Point | undefined };
}

export const ORIGINAL: Augmentation = {
  name: 'original',
  odds: 1,
  make: () => ({ pixels: (pixels) => pixels, point: (point) => point }),
};

export const MIRRORED: Augmentation = {
  name: 'mirrored',
  odds: 1,
  make: () => ({
    pixels: (pixels) => repaint(pixels, (x, y) => colourAt(pixels, pixels.width - 1 - x, y)),
    point: ({ u, v }) => ({ u: Math.min(1 - u, 0.9999), v }),
  }),
};

/** A dark theme: greys are inverted, and vivid colours, which are mostly pictures and brands, stay. */
export const DARK: Augmentation = {
  name: 'dark',
  odds: 0.2,
  make: () => ({
    pixels: (pixels) =>
      repaint(pixels, (x, y) => {
        const colour = colourAt(pixels, x, y);
        const shift = 255 - Math.max(...colour) - Math.min(...colour);
        return colour.map((value) => 12 + 0.92 * (value + shift));
      }),
    point: (point) => point,
  }),
};

/** Today's pages have far more empty space than the recorded ones. Wipes boxes, and the fixations in them. */
export function wiped(name: string, base: Augmentation): Augmentation {
  return {
    name,
    odds: 0.15,
    make(random) {
      const boxes = Array.from({ length: 3 }, () => {
        const [width, height] = [0.2 + 0.4 * random.next(), 0.25 + 0.5 * random.next()];
        return { u: 1.2 * random.next() - 0.1, v: 1.2 * random.next() - 0.1, width, height };
      });
      const isWiped = ({ u, v }: Point) =>
        boxes.some((box) => Math.abs(u - box.u) < box.width / 2 && Math.abs(v - box.v) < box.height / 2);
      return {
        pixels(original) {
          const pixels = base.make(random).pixels(original);
          const ground = commonestColour(pixels);
          const { width, height } = pixels;
          return repaint(pixels, (x, y) =>
            isWiped({ u: x / width, v: y / height }) ? ground : colourAt(pixels, x, y),
          );
        },
        point: (point) => (isWiped(point) ? undefined : point),
      };
    },
  };
}

function colourAt({ width, data }: Pixels, x: number, y: number): number[] {
  const at = (y * width + x) * 3;
  return [data[at], data[at + 1], data[at + 2]];
}

function repaint({ width, height }: Pixels, colour: (x: number, y: number) => number[]): Pixels {
  const data = new Uint8Array(width * height * 3);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(colour(x, y), (y * width + x) * 3);
  return { width, height, data };
}

function commonestColour({ data }: Pixels): number[] {
  const counts = new Map<number, number>();
  for (let i = 0; i < data.length; i += 3) {
    const colour = (data[i] << 16) | (data[i + 1] << 8) | data[i + 2];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const [colour] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}
