import { createGrid } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';

/** One axis of a colour space over the cells. */
export interface Moments {
  mean: Grid;
  variance: Grid;
}

/** A screenful in OKLab, where equal distances look equally different. Lightness runs from 0 to 1. */
export type OklabCells = Record<'lightness' | 'a' | 'b', Moments>;

/** The side of a cell, in pixels at working size. */
export const CELL = 4;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

export const lightnessOfGrey = (byte: number): number => Math.cbrt(LINEAR[byte]);

/** Ottosson's matrices, written out because a colour library makes an object for each pixel. */
export function toOklabCells(pixels: Pixels): OklabCells {
  const { width, height, data } = halved(pixels);
  const size = { width: pixels.width / CELL, height: pixels.height / CELL };
  const [lightness, a, b] = [0, 1, 2].map(() => ({ mean: createGrid(size), variance: createGrid(size) }));
  const [sumL, sumA, sumB] = [lightness, a, b].map(({ mean }) => mean.values);
  const [squaresL, squaresA, squaresB] = [lightness, a, b].map(({ variance }) => variance.values);
  let last = -1;
  let ownL = 0;
  let ownA = 0;
  let ownB = 0;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      // Most pixels of a screen repeat the one before.
      if (data[at] !== last) {
        last = data[at];
        const red = LINEAR[last >> 16];
        const green = LINEAR[(last >> 8) & 255];
        const blue = LINEAR[last & 255];
        const l = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        const m = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        const s = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        ownL = 0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s;
        ownA = 1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s;
        ownB = 0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s;
      }
      const cell = (y >> 1) * size.width + (x >> 1);
      sumL[cell] += ownL / 4;
      sumA[cell] += ownA / 4;
      sumB[cell] += ownB / 4;
      squaresL[cell] += (ownL * ownL) / 4;
      squaresA[cell] += (ownA * ownA) / 4;
      squaresB[cell] += (ownB * ownB) / 4;
    }
  }
  for (const { mean, variance } of [lightness, a, b]) {
    for (let i = 0; i < mean.values.length; i++)
      variance.values[i] = Math.max(0, variance.values[i] - mean.values[i] ** 2);
  }
  return { lightness, a, b };
}

/**
 * Half the size, as 0xRRGGBB. The filter is 1 3 3 1 both ways: a plain mean of four pixels would make a thin line's
 * contrast depend on the row that it falls in.
 */
function halved({ width, height, data }: Pixels) {
  const half = { width: width / 2, height: height / 2, data: new Int32Array((width * height) / 4) };
  const line = new Uint16Array(3 * width);
  for (let y = 0, to = 0; y < height; y += 2) {
    const [r0, r1, r2, r3] = [y - 1, y, y + 1, y + 2].map(
      (row) => Math.min(Math.max(row, 0), height - 1) * line.length,
    );
    for (let i = 0; i < line.length; i++) line[i] = data[r0 + i] + 3 * (data[r1 + i] + data[r2 + i]) + data[r3 + i];
    for (let at = 0; at < line.length; at += 6) {
      const before = Math.max(at - 3, 0);
      const after = Math.min(at + 6, line.length - 3);
      let colour = 0;
      for (let c = 0; c < 3; c++) {
        colour =
          (colour << 8) | ((line[before + c] + 3 * (line[at + c] + line[at + 3 + c]) + line[after + c] + 32) >> 6);
      }
      half.data[to++] = colour;
    }
  }
  return half;
}
