import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { intersect } from '../../../common/geometry/boxes';
import { squareAround } from '../../../media/logic/geometry';
import { inkOf } from '../../../media/logic/ink';
import { DOT_RADIUS, endOfLine, PIN_RADIUS, pinsThatFit, placePins } from '../../../media/logic/pins';

const picture = { width: 400, height: 200 };
const WORDS = { x: 20, y: 80, width: 360, height: 40 };

/** Stripes like letters in one box, on a plain ground. */
function inkWithWords() {
  const data = new Uint8ClampedArray(4 * picture.width * picture.height).fill(255);
  for (let y = WORDS.y; y < WORDS.y + WORDS.height; y++) {
    for (let x = WORDS.x; x < WORDS.x + WORDS.width; x += 4) data.fill(0, 4 * (y * 400 + x), 4 * (y * 400 + x) + 3);
  }
  return inkOf({ ...picture, data });
}

test('ink is found on words and not beside them', () => {
  const ink = inkWithWords();
  expect(ink({ x: 0.25, y: 0.225, width: 0.1, height: 0.05 })).toBeCloseTo(0.5);
  expect(ink({ x: 0.25, y: 0, width: 0.1, height: 0.15 })).toBe(0);
  expect(ink({ x: 2, y: 2, width: 1, height: 1 })).toBe(0);
});

test('a pin stands beside the words that it marks, and near them', () => {
  const [pin] = placePins([{ x: 200, y: 100 }], picture, inkWithWords());
  expect(intersect(squareAround(pin!, PIN_RADIUS), WORDS)).toBeUndefined();
  expect(Math.hypot(pin!.x - 200, pin!.y - 100)).toBeLessThan(40);
});

test("a pin's line stops before the words, at the edge of an element, and on plain ground at the peak", () => {
  const end = (peak) => endOfLine({ x: 200, y: 50 }, peak, picture, inkWithWords());
  expect(WORDS.y - end({ x: 200, y: 95 }).y).toSatisfy((gap) => gap >= DOT_RADIUS && gap < 6);
  expect(end({ x: 200, y: 95, box: WORDS })).toEqual({ x: 200, y: WORDS.y });
  expect(end({ x: 240, y: 50 })).toEqual({ x: 240, y: 50 });
});

test('pins stay inside the picture, and off each other, the peaks and the labels', async () => {
  const ink = inkWithWords();
  const label = { x: 30, y: 10, width: 90, height: 18 };
  const peak = fc.record({ x: fc.nat(120), y: fc.nat(80) });
  await fc.assert(
    fc.property(fc.array(peak, { minLength: 1, maxLength: 8 }), (peaks) => {
      const pins = placePins(peaks, picture, ink, [label]);
      expect(pins[0]).toBeDefined();
      const boxes = pins.flatMap((pin) => (pin ? squareAround(pin, PIN_RADIUS) : []));
      for (const [index, box] of boxes.entries()) {
        expect(Math.min(box.x, box.y, 400 - box.x - box.width, 200 - box.y - box.height)).toBeGreaterThanOrEqual(0);
        const others = [label, ...boxes.slice(0, index), ...peaks.map((point) => squareAround(point, 1))];
        expect(others.filter((other) => intersect(other, box))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

test('a small pane carries the three strongest pins alone', () => {
  expect(pinsThatFit({ width: 200, height: 112 })).toBe(3);
  expect(pinsThatFit({ width: 640, height: 360 })).toBeGreaterThanOrEqual(8);
});
