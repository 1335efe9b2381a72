import type { FloatLayer, Int8Layer, Quantization } from './ops';
import { byLayer, INPUT_RANGE, LAYER_NAMES, type Backbone, type LayerName } from './vgg';

/** The activation that each layer maps to the byte 255. */
export type Calibration = Record<LayerName, number>;

/** On x86 without VNNI, two products of a byte and a larger weight can overflow 16 bits. */
const WEIGHT_LIMIT = 63;
const TAPS = 9;

export function quantizeBackbone(backbone: Backbone<FloatLayer>, calibration: Calibration): Backbone<Int8Layer> {
  const inputScale = (INPUT_RANGE.max - INPUT_RANGE.min) / 255;
  const quantizations = [
    { scale: inputScale, zero: Math.round(-INPUT_RANGE.min / inputScale) },
    ...LAYER_NAMES.map((name) => ({ scale: calibration[name] / 255, zero: 0 })),
  ];
  return byLayer((name, i) => quantizeLayer(backbone[name], quantizations[i], quantizations[i + 1]));
}

function quantizeLayer({ weight, bias }: FloatLayer, input: Quantization, output: Quantization): Int8Layer {
  const channels = weight.shape[0];
  const length = weight.data.length / channels;
  const bytes = new Int8Array(weight.data.length);
  const weightScales = new Float32Array(channels);
  for (let channel = 0; channel < channels; channel++) {
    const span = [channel * length, (channel + 1) * length];
    weightScales[channel] = quantizeFilter(weight.data.subarray(...span), bytes.subarray(...span));
  }
  const sums = Int32Array.from(bias.data, (value, i) => Math.round(value / (input.scale * weightScales[i])));
  return { shape: weight.shape, weight: bytes, weightScales, bias: sums, input, output };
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
