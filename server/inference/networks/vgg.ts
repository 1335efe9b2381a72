import type { Pixels } from '../../images/picture';
import type { FloatLayer, Layer, Ops, Quantization, Tensor } from './ops';

/** VGG-16's convolutions, with their places in torchvision's `features`. */
// prettier-ignore
const FEATURE_INDICES = {
  conv1_1: 0, conv1_2: 2,
  conv2_1: 5, conv2_2: 7,
  conv3_1: 10, conv3_2: 12, conv3_3: 14,
  conv4_1: 17, conv4_2: 19, conv4_3: 21,
  conv5_1: 24, conv5_2: 26, conv5_3: 28,
};

export type LayerName = keyof typeof FEATURE_INDICES;
export const LAYER_NAMES = Object.keys(FEATURE_INDICES) as LayerName[];
export type Backbone<L extends Layer = Layer> = Record<LayerName, L>;

export const blockOf = (name: LayerName): number => Number(name[4]);

export function byLayer<V>(valueOf: (name: LayerName, index: number) => V): Record<LayerName, V> {
  return Object.fromEntries(LAYER_NAMES.map((name, index) => [name, valueOf(name, index)])) as Record<LayerName, V>;
}

export function floatBackbone(tensors: Record<string, Tensor>): Backbone<FloatLayer> {
  const layers = byLayer((name) => ({
    weight: tensors[`features.${FEATURE_INDICES[name]}.weight`],
    bias: tensors[`features.${FEATURE_INDICES[name]}.bias`],
  }));
  return { ...layers, conv1_1: onPlainInput(layers.conv1_1) };
}

/** Gives each layer's output on demand, so a network computes only as deep as it reads. */
export function vgg<T>(ops: Ops<T>, backbone: Backbone, image: T, lastPoolStride: 1 | 2 = 2): (name: LayerName) => T {
  const outputs: T[] = [];
  return (wanted) => {
    const depth = LAYER_NAMES.indexOf(wanted);
    for (const name of LAYER_NAMES.slice(outputs.length, depth + 1)) {
      let x = outputs.at(-1) ?? ops.sub(image, ops.constant(GREY));
      if (name.endsWith('_1') && blockOf(name) > 1) x = ops.maxPool(x, name === 'conv5_1' ? lastPoolStride : 2);
      outputs.push(ops.layer(x, backbone[name]));
    }
    return outputs[depth];
  };
}

const MEAN = [0.485, 0.456, 0.406];
const DEVIATION = [0.229, 0.224, 0.225];

/** The grey that lies around an image, since int8 has one zero for all colours. It is within 11 levels of ImageNet's mean. */
const GREY = 114;

/** With these steps, int8 takes the pixels as they are. */
export const INPUT_QUANTIZATION: Quantization = { steps: new Float32Array(3).fill(1), zero: GREY };

/** Every network takes an image as its bytes, from 0 to 255. */
export function toInput({ width, height, data }: Pixels): Tensor {
  return { shape: [1, height, width, 3], data: new Float32Array(data) };
}

/** Folds ImageNet's normalization into the first layer. */
function onPlainInput({ weight, bias }: FloatLayer): FloatLayer {
  const colourAt = (index: number) => Math.floor(index / 9) % 3;
  const weights = weight.data.map((value, i) => value / (255 * DEVIATION[colourAt(i)]));
  const biases = bias.data.slice();
  weights.forEach((value, i) => (biases[Math.floor(i / 27)] += value * (GREY - 255 * MEAN[colourAt(i)])));
  return { weight: { ...weight, data: weights }, bias: { ...bias, data: biases } };
}
