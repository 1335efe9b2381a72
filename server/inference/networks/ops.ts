/** The tensor operations that every network is written in. Each runtime implements them. Images are NHWC. */

export interface Tensor {
  shape: number[];
  data: Float32Array;
}

/** A frozen 3×3 convolution with its ReLU. Weights are OIHW, as the backbone's file stores them. */
export type Layer = FloatLayer | Int8Layer;

export interface FloatLayer {
  weight: Tensor;
  bias: Tensor;
}

/** value = (byte − zero) × step, with a step for each channel. */
export interface Quantization {
  steps: Float32Array;
  zero: number;
}

/** Works on bytes alone: output = (Σ weight × (input − zero) + bias) × gain, with a gain for each output channel. */
export interface Int8Layer {
  shape: number[];
  weight: Int8Array;
  bias: Int32Array;
  gains: Float32Array;
  input: Quantization;
  output: Quantization;
}

export interface Ops<T> {
  /** Give the same object for the same values, since a runtime may keep them on its device by identity. */
  constant(tensor: Tensor | number): T;
  layer(x: T, layer: Layer): T;
  /** The kernel is HWIO. `same` pads with zeros as TensorFlow does. */
  conv(x: T, kernel: T, stride?: number, padding?: 'same' | 'valid'): T;
  /** The transpose of a `same` convolution, to one channel. The kernel is HW1I, of side 2 × stride. */
  deconv(x: T, kernel: T, stride: number): T;
  /** Over 2×2 cells. Stride 1 keeps the size. */
  maxPool(x: T, stride: 1 | 2): T;
  /** Bilinear with aligned corners, to the height and width of `like`. */
  resize(x: T, like: T): T;
  /** Along the channels. */
  concat(xs: T[]): T;
  /** Makes each channel sum to 1 over its cells. */
  spatialSoftmax(x: T): T;
  /** From NHWC to one row a cell. */
  rows(x: T): T;
  matmul(a: T, b: T, transposeA?: boolean): T;
  transpose(matrix: T): T;
  /** Reductions keep their axes, with length 1. */
  sum(x: T, axes: number[]): T;
  mean(x: T, axes: number[]): T;
  add(a: T, b: T): T;
  sub(a: T, b: T): T;
  mul(a: T, b: T): T;
  relu(x: T): T;
  tanh(x: T): T;
  log(x: T): T;
}

export interface Network {
  /** The shape of each input, with null for a length that varies. */
  inputs: (number | null)[][];
  define<T>(ops: Ops<T>, inputs: T[]): T[];
}

export const IMAGE_SHAPE = [1, null, null, 3];
