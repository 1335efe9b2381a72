import { rgb } from 'd3-color';
import { interpolatePlasma, interpolatePRGn, interpolateRdBu } from 'd3-scale-chromatic';
import type { Grid } from '../geometry/types';

/** How maps are coloured, in the view and in written files alike. */

/**
 * - `overlay`: heat to lay over the picture, clear where there is no attention.
 * - `heat`: the same scale, opaque, for a map on its own.
 * - `focus`: a veil to lay over the picture, clear where there is attention.
 * - `map`: opaque grey, linear in attention.
 * - `difference`: for values from -1 to 1. Blue is lost, red is gained, and no change is clear.
 * - `change`: the same in purple and green, for the editor, where red means an error.
 */
export type Look = 'overlay' | 'heat' | 'focus' | 'map' | 'difference' | 'change';

export const DEFAULT_OPACITY = 0.7;

const LEVELS = 256;

function smoothstep(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** Plasma is perceptually uniform and colour-blind-safe, and has neither black nor white to vanish on a page. */
const SCALES: Record<Look, (t: number) => [colour: string, alpha: number]> = {
  overlay: (t) => [interpolatePlasma(t), smoothstep(0, 0.55, t)],
  heat: (t) => [interpolatePlasma(t), 1],
  focus: (t) => ['#0b0b10', 0.9 * (1 - smoothstep(0.08, 0.55, t))],
  map: (t) => [rgb(255 * t, 255 * t, 255 * t).formatHex(), 1],
  difference: (t) => [
    interpolateRdBu(t < 0.5 ? 0.8 + 0.2 * (0.5 - t) : 0.3 - 0.2 * t),
    smoothstep(0.02, 0.35, Math.abs(t - 0.5)),
  ],
  change: (t) => [interpolatePRGn(t < 0.5 ? 0.05 + 0.2 * t : 0.7 + 0.2 * t), smoothstep(0.02, 0.35, Math.abs(t - 0.5))],
};

const palettes: Partial<Record<Look, Uint8ClampedArray<ArrayBuffer>>> = {};

/** RGBA for each of 256 levels from the lowest value to the highest. Alpha is not premultiplied. */
export function palette(look: Look): Uint8ClampedArray<ArrayBuffer> {
  return (palettes[look] ??= new Uint8ClampedArray(
    Array.from({ length: LEVELS }, (_, level) => {
      const [colour, alpha] = SCALES[look](level / (LEVELS - 1));
      const { r, g, b } = rgb(colour);
      return [r, g, b, 255 * alpha];
    }).flat(),
  ));
}

/** A value's place in the look's palette, not yet rounded. */
export function levelOf(value: number, look: Look): number {
  return (LEVELS - 1) * Math.min(1, Math.max(0, look === 'difference' || look === 'change' ? (value + 1) / 2 : value));
}

/** RGBA at the grid's size, ready for `new ImageData`. */
export function paint({ values }: Grid, look: Look): Uint8ClampedArray<ArrayBuffer> {
  const colours = new Uint32Array(palette(look).buffer);
  const pixels = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++) pixels[i] = colours[Math.round(levelOf(values[i], look))];
  return new Uint8ClampedArray(pixels.buffer);
}

/** The scale from left to right as a CSS gradient, for legends. */
export function gradient(look: Look): string {
  const stops = Array.from({ length: 18 }, (_, stop) => {
    const [r, g, b, alpha] = palette(look).subarray(4 * 15 * stop);
    return rgb(r, g, b, alpha / 255).formatHex8();
  });
  return `linear-gradient(to right, ${stops.join(', ')})`;
}
