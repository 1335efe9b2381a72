import type { Pixels } from '../../images/picture';
import type { Tensor } from '../../inference/networks/ops';
import type { HeadSpec } from '../../inference/weights/head-file';
import type { Screenful } from './model';

/** Tells screenshots from photos by a logistic regression on the pixels alone, so that the backbone runs only once. */

/** Upper bounds of the classes of a step in brightness between neighbours. */
const STEPS = [0, 1, 3, 8, 24, 64, 255];
const EDGE = 6;
const RUNS = [4, 12, 40];

export const CUE_COUNT = 2 * (STEPS.length + RUNS.length + 2) + 4;
export const CLASSIFIER: HeadSpec = { kind: 'auto', shapes: { mean: [CUE_COUNT], weights: [CUE_COUNT], bias: [1] } };

export async function isScreenshot({ pixels, head }: Pick<Screenful, 'pixels' | 'head'>): Promise<boolean> {
  return screenshotLogit(screenshotCues(pixels), (await head(CLASSIFIER)).tensors) > 0;
}

export function screenshotLogit(cues: number[], { mean, weights, bias }: Record<string, Tensor>): number {
  return cues.reduce((total, cue, i) => total + (cue - mean.data[i]) * weights.data[i], bias.data[0]);
}

/** Drawn things are flat, have few colours and have edges along the axes. No cue depends on dark or light, or on shape. */
export function screenshotCues({ width, height, data }: Pixels): number[] {
  const count = width * height;
  const brightness = new Uint8Array(count);
  const colours = new Uint32Array(2 ** 15);
  let greys = 0;
  for (let i = 0, at = 0; i < count; i++, at += 3) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    brightness[i] = (red + 2 * green + blue) >> 2;
    colours[((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3)]++;
    if (Math.abs(red - green) + Math.abs(green - blue) <= 2) greys++;
  }
  let [commonest, entropy, used] = [0, 0, 0];
  for (const pixels of colours) {
    if (pixels === 0) continue;
    commonest = Math.max(commonest, pixels / count);
    entropy -= (pixels / count) * Math.log(pixels / count);
    used++;
  }
  return [
    ...lineCues(brightness, { lines: height, length: width, along: 1, across: width }),
    ...lineCues(brightness, { lines: width, length: height, along: width, across: 1 }),
    ...[logShare(commonest), logShare(greys / count), entropy, Math.log(used)],
  ];
}

const STEP_CLASSES = Uint8Array.from({ length: 256 }, (_, step) => STEPS.findIndex((bound) => step <= bound));

/** Along each row, or each column: the sizes of steps, runs of an unchanging edge, and how abruptly lines differ. */
function lineCues(brightness: Uint8Array, { lines, length, along, across }: Record<string, number>): number[] {
  const steps = new Uint32Array(STEPS.length);
  const runs = new Uint32Array(RUNS.length);
  let [flat, busyness, change, previous] = [0, 0, 0, 0];
  for (let line = 1; line < lines; line++) {
    let [run, still, busy] = [0, 0, 0];
    for (let i = 1, at = line * across + along; i < length; i++, at += along) {
      const step = Math.abs(brightness[at] - brightness[at - along]);
      steps[STEP_CLASSES[step]]++;
      busy += step;
      still = step ? 0 : still + 1;
      if (still >= 16) flat++;
      run = step <= 1 && Math.abs(brightness[at] - brightness[at - across]) >= EDGE ? run + 1 : 0;
      for (let k = 0; k < RUNS.length && run >= RUNS[k]; k++) runs[k]++;
    }
    busyness += busy;
    change += Math.abs(busy - previous);
    previous = busy;
  }
  return [
    ...[...steps, ...runs, flat].map((pixels) => logShare(pixels / (lines * length))),
    logShare(change / (busyness + 1)),
  ];
}

function logShare(share: number): number {
  return Math.log(share + 1e-3);
}
