import { seenOf, shareOf, type Attention } from '../../../common/attention/shares';
import type { SeenCurve } from '../../../common/models/catalog';
import type { Scanpaths } from './fixations';

/** How well "seen by" agrees with the part of viewers who did look into a box. */
export interface Calibration {
  /** The mean distance between the two, over all boxes. */
  meanError: number;
  /** The boxes by the tenth of the scale that was predicted, with the means of both. Empty tenths are left out. */
  tenths: { from: number; boxes: number; predicted: number; observed: number }[];
  /** The curve that fits these boxes best. */
  bestCurve: SeenCurve;
}

export interface SeenSample {
  share: number;
  predicted: number;
  observed: number;
}

const BOXES = 300;
/** The least and greatest sides, in shares of a screenful's long side: from a small button to a large card. */
const WIDTHS = [0.06, 0.37];
const HEIGHTS = [0.03, 0.16];
/** The fractions of these roots' multiples fill the four dimensions of a box evenly, and alike in every run. */
const STEPS = [2, 3, 5, 7].map(Math.sqrt);

/** Boxes of all sizes, spread evenly over one image. There are none for a model that gives no density. */
export function seenSamples(attention: Attention, scanpaths: Scanpaths): SeenSample[] {
  const longSide = Math.max(attention.width, attention.screens[0].height);
  const span = ([least, most]: number[], room: number, size: number, place: number) => {
    const length = Math.min(room, longSide * (least + (most - least) * size));
    return [(room - length) * place, length];
  };
  return Array.from({ length: BOXES }).flatMap((_, index) => {
    const [wide, tall, left, top] = STEPS.map((step) => ((index + 1) * step) % 1);
    const [x, width] = span(WIDTHS, attention.width, wide, left);
    const [y, height] = span(HEIGHTS, attention.height, tall, top);
    const share = shareOf(attention, { x, y, width, height });
    const predicted = seenOf(attention, share);
    const lookers = scanpaths.filter((path) =>
      path.some(({ u, v }) => {
        const [across, down] = [u * attention.width - x, v * attention.height - y];
        return across >= 0 && across < width && down >= 0 && down < height;
      }),
    );
    return predicted === undefined ? [] : { share, predicted, observed: lookers.length / scanpaths.length };
  });
}

export function calibrationOf(samples: SeenSample[]): Calibration | undefined {
  if (!samples.length) return undefined;
  const mean = (some: SeenSample[], valueOf: (sample: SeenSample) => number) =>
    some.reduce((total, sample) => total + valueOf(sample), 0) / some.length;
  const tenths = Array.from({ length: 10 }, (_, tenth) => {
    const own = samples.filter(({ predicted }) => Math.min(9, Math.floor(10 * predicted)) === tenth);
    const [predicted, observed] = [mean(own, (box) => box.predicted), mean(own, (box) => box.observed)];
    return { from: tenth / 10, boxes: own.length, predicted, observed };
  });
  return {
    meanError: mean(samples, ({ predicted, observed }) => Math.abs(predicted - observed)),
    tenths: tenths.filter(({ boxes }) => boxes),
    bestCurve: fitCurve(samples),
  };
}

/** Least squares by Gauss-Newton steps, in the logarithm of the rate and the power. A little damping keeps them finite. */
function fitCurve(samples: SeenSample[]): SeenCurve {
  let [logRate, power] = [2, 1];
  for (let step = 0; step < 30; step++) {
    let [aa, ab, bb, a, b] = [0.01, 0, 0.01, 0, 0];
    for (const { share, observed } of samples) {
      const logShare = Math.log(share + 1e-9);
      const looks = Math.exp(logRate + power * logShare);
      const missed = Math.exp(-looks);
      const [slope, error] = [looks * missed, observed - 1 + missed];
      aa += slope ** 2;
      ab += slope ** 2 * logShare;
      bb += (slope * logShare) ** 2;
      a += slope * error;
      b += slope * logShare * error;
    }
    const change = [bb * a - ab * b, aa * b - ab * a].map((value) => value / (aa * bb - ab ** 2));
    const brake = Math.max(1, Math.abs(change[0]), 4 * Math.abs(change[1]));
    logRate += change[0] / brake;
    power += change[1] / brake;
  }
  return { rate: Math.exp(logRate), power };
}
