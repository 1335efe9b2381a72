import type { FloatLayer, Int8Layer, Quantization } from './ops';
import { byLayer, INPUT_QUANTIZATION, LAYER_NAMES, type Backbone, type LayerName } from './vgg';

/** The greatest activation seen in each channel of each layer. */
export type Calibration = Record<LayerName, Float32Array>;

/**
 * x86 without VNNI adds products of a byte and a weight two at a time, in 16 bits. They cannot overflow while the two
 * weights sum to 128 at most. Rounding may add 1 to each.
 */
const PAIR_LIMIT = 126;
const TAPS = 9;

export function quantizeBackbone(backbone: Backbone<FloatLayer>, calibration: Calibration): Backbone<Int8Layer> {
  const quantizations = [INPUT_QUANTIZATION, ...LAYER_NAMES.map((name) => activationQuantization(calibration[name]))];
  return byLayer((name, i) => quantizeLayer(backbone[name], quantizations[i], quantizations[i + 1]));
}

/** A weak channel gets finer steps, but keeps room for images that excite it more than the calibration's did. */
function activationQuantization(ranges: Float32Array): Quantization {
  const widest = Math.max(...ranges);
  return { steps: ranges.map((range) => Math.sqrt(widest * Math.max(range, widest / 50)) / 255), zero: 0 };
}

/** The input's steps are folded into the weights, so that one sum serves channels with different steps. */
function quantizeLayer({ weight, bias }: FloatLayer, input: Quantization, output: Quantization): Int8Layer {
  const channels = weight.shape[0];
  const filter = new Float32Array(weight.data.length / channels);
  const layer = { shape: weight.shape, weight: new Int8Array(weight.data.length), input, output };
  const [sums, gains] = [new Int32Array(channels), new Float32Array(channels)];
  for (let channel = 0, start = 0; channel < channels; channel++, start += filter.length) {
    for (let i = 0; i < filter.length; i++) filter[i] = weight.data[start + i] * input.steps[(i / TAPS) | 0];
    const step = quantizeFilter(filter, layer.weight.subarray(start));
    sums[channel] = Math.round(bias.data[channel] / step);
    gains[channel] = step / output.steps[channel];
  }
  return { ...layer, bias: sums, gains };
}

/**
 * Rounds so that each 3×3 kernel keeps its sum, by turning the closest calls the other way. Neighbouring activations
 * are alike, above all on a screenshot's flat areas, so it is the error of that sum that reaches the output.
 */
function quantizeFilter(weights: Float32Array, bytes: Int8Array): number {
  const scale = (largestPair(weights) || 1) / PAIR_LIMIT;
  const errors = new Float64Array(TAPS);
  for (let start = 0; start < weights.length; start += TAPS) {
    let total = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      const exact = weights[start + tap] / scale;
      bytes[start + tap] = Math.floor(exact + 0.5);
      total += errors[tap] = exact - bytes[start + tap];
    }
    while (Math.abs(total) > 0.5) {
      const step = Math.sign(total);
      let closest = 0;
      for (let tap = 1; tap < TAPS; tap++) if (errors[tap] * step > errors[closest] * step) closest = tap;
      bytes[start + closest] += step;
      errors[closest] -= step;
      total -= step;
    }
  }
  return scale;
}

/** The greatest size of a weight, or of the sum of a pair. The runtime pairs them off by tap, and then by channel. */
export function largestPair(filter: Float32Array | Int8Array): number {
  let largest = 0;
  let partner = 0;
  for (let tap = 0, place = 0; tap < TAPS; tap++) {
    for (let i = tap; i < filter.length; i += TAPS, place++) {
      largest = Math.max(largest, Math.abs(filter[i]), Math.abs(filter[i] + partner));
      partner = place % 2 ? 0 : filter[i];
    }
  }
  return largest;
}
