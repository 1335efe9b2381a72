import { discPng } from '../../support/pictures';
import { see } from './editor';
import type { View } from './view';

export const LEFT = { u: 0.25, v: 0.3 };
export const RIGHT = { u: 0.75, v: 0.7 };

/** A picture whose one red disc lies at a place given in shares of its sides. */
export function discAt({ u, v } = LEFT, width = 640, height = 400): Promise<Buffer> {
  return discPng({ width, height, x: u * width, y: v * height });
}

/** Waits until the view's picture is red at this place, and the first hotspot lies there too. */
export async function seeDiscAt(view: View, place: typeof LEFT): Promise<void> {
  await see(async () => {
    const { u, v } = await view.peak();
    see(Math.hypot(u - place.u, v - place.v)).toBeLessThan(0.08);
    const [red, green] = await view.colourAt(place.u, place.v);
    see(red - green).toBeGreaterThan(100);
  }).toPass({ timeout: 60_000 });
}
