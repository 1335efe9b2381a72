import { intersect } from '../../common/geometry/boxes';
import type { Box, Size } from '../../common/geometry/types';
import { nearestIn, scaleBox, squareAround, towards, type Point } from './geometry';
import type { Ink } from './ink';

/** Where pins go. Every length is in CSS pixels of the picture as it is shown. */

export const PIN_RADIUS = 9;

/** How far a pin may stand from its peak, nearest first. */
const DISTANCES = [15, 21, 28, 36, 45, 55, 66, 80];
const DIRECTIONS = 16;
/** A pin would rather stand this much farther away than lie on a box that is full of detail. */
const INK_COST = 700;
/** It would rather stand this much farther away than on the side opposite the upper left. */
const SIDE_COST = 5;
/** And this much, rather than on the thing that it marks. */
const COVER_COST = 40;
/** The area of a screenful that has room for one more pin. */
const AREA_A_PIN = 95 ** 2;
const FEWEST_PINS = 3;
/** The dot at the end of a pin's line, and how far short of the peak it may stop. */
export const DOT_RADIUS = 2.25;
const MOST_SHORTFALL = 24;

export interface Peak extends Point {
  /** Of the thing that it lies on. */
  box?: Box;
}

/** How many pins a screenful of this size can carry without looking crowded. */
export function pinsThatFit({ width, height }: Size): number {
  return Math.max(FEWEST_PINS, Math.floor((width * height) / AREA_A_PIN));
}

/**
 * Puts a pin beside each peak, on the plainest ground nearby. No pin lies on another, on a peak or on a box that is
 * `taken`. Earlier peaks choose first, and a peak with no free place gets no pin.
 */
export function placePins(peaks: Peak[], picture: Size, ink: Ink, taken: Box[] = []): (Point | undefined)[] {
  const blocked = [...taken, ...peaks.map((peak) => squareAround(peak, 3))];
  const reach = DISTANCES.at(-1)! + 2 * PIN_RADIUS;
  const inkIn = (box: Box) => ink(scaleBox(box, 1 / picture.width));
  return peaks.map((peak) => {
    const near = blocked.filter((box) => intersect(box, squareAround(peak, reach)));
    let best: { pin: Point; cost: number } | undefined;
    for (const distance of DISTANCES) {
      for (let turn = 0; turn < DIRECTIONS; turn++) {
        const angle = (2 * Math.PI * turn) / DIRECTIONS;
        const pin = { x: peak.x - distance * Math.cos(angle), y: peak.y - distance * Math.sin(angle) };
        const box = squareAround(pin, PIN_RADIUS + 1);
        if (!isInside(box, picture) || near.some((other) => intersect(other, box))) continue;
        const side = (1 - Math.cos(angle - Math.PI / 4)) / 2;
        const cover = peak.box && intersect(peak.box, box) ? COVER_COST : 0;
        const detail = inkIn(box) + (peak.box && !cover ? inkIn(halfwayTo(peak.box, pin)) / 2 : 0);
        const cost = distance + cover + SIDE_COST * side + INK_COST * detail;
        if (!best || cost < best.cost) best = { pin, cost };
      }
    }
    if (best) blocked.push(squareAround(best.pin, PIN_RADIUS + 2));
    return best?.pin;
  });
}

/** Where the line from a pin ends: at the edge of its thing, or else at the last plain ground before its peak. */
export function endOfLine(pin: Point, peak: Peak, picture: Size, ink: Ink): Point {
  if (peak.box) return nearestIn(peak.box, pin);
  const length = Math.hypot(peak.x - pin.x, peak.y - pin.y);
  const isInked = (point: Point) => ink(scaleBox(squareAround(point, DOT_RADIUS + 1), 1 / picture.width)) > 0.05;
  for (let way = Math.max(PIN_RADIUS, length - MOST_SHORTFALL), last; way < length; way++) {
    const point = towards(pin, peak, way);
    if (isInked(point)) return last ?? (way === PIN_RADIUS ? point : peak);
    last = point;
  }
  return peak;
}

/** The middle of the line from a pin to a box. It should not cross other words. */
function halfwayTo(box: Box, pin: Point): Box {
  const edge = nearestIn(box, pin);
  return squareAround(towards(edge, pin, (Math.hypot(edge.x - pin.x, edge.y - pin.y) - PIN_RADIUS) / 2), 3);
}

function isInside({ x, y, width, height }: Box, picture: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= picture.width && y + height <= picture.height;
}
