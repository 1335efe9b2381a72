import type { FloatLayer, Int8Layer, Quantization } from './ops';
import { byLayer, INPUT_QUANTIZATION, LAYER_NAMES, type Backbone, type LayerName } from './vgg';

/** The greatest activation seen in each channel of each layer. */
export type Calibration = Record<LayerName, Float32Array>;

/** On x86 without VNNI, two products of a byte and a larger weight can overflow 16 bits. */
const WEIGHT_LIMIT = 63;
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
  let largest = 1e-8;
  for (let i = 0; i < weights.length; i++) largest = Math.max(largest, Math.abs(weights[i]));
  const scale = largest / WEIGHT_LIMIT;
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
