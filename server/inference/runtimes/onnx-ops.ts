import type { Int8Layer, Network, Ops, Quantization } from '../networks/ops';
import { OnnxGraph, type Attributes } from './onnx-format';

/** A value of the graph. It stays in bytes from one int8 layer to the next, until an operation needs floats. */
interface Value {
  name: string;
  quantization?: Quantization;
  /** Known for constants. */
  shape?: number[];
}

const SAME_3X3 = { pads: [1, 1, 1, 1] };

export function toOnnx(network: Network): Uint8Array {
  const graph = new OnnxGraph();
  const { ops, float } = onnxOps(graph);
  const inputs = network.inputs.map((shape) => ({ name: graph.input(shape) }));
  return graph.encode(network.define(ops, inputs).map((output) => graph.node('Identity', [float(output)])));
}

function onnxOps(graph: OnnxGraph): { ops: Ops<Value>; float: (value: Value) => string } {
  const scalar = (value: number) => graph.initializer(Float32Array.of(value), []);
  const unitSteps = ({ zero }: Quantization) => [scalar(1), graph.initializer(Uint8Array.of(zero), [])];
  function float({ name, quantization }: Value): string {
    if (!quantization) return name;
    // DequantizeLinear with a step for each channel is several times as slow as this.
    const { steps } = quantization;
    const counts = graph.node('DequantizeLinear', [name, ...unitSteps(quantization)]);
    return graph.node('Mul', [counts, graph.initializer(steps, [steps.length])]);
  }
  const node = (op: string, inputs: Value[], attributes?: Attributes) => ({
    name: graph.node(op, inputs.map(float), attributes),
  });
  const permute = (name: string, perm: number[]) => graph.node('Transpose', [name], { perm });
  const integers = (values: number[]) => ({ name: graph.integers(values) });
  const reduction = (op: string) => (x: Value, axes: number[]) => node(op, [x, integers(axes)]);
  const lengths = (x: Value, start: number, end: number) => ({ name: graph.node('Shape', [x.name], { start, end }) });

  /** ONNX's image operators are NCHW. The runtime's optimizer cancels the transposes between two of them. */
  const planar = (op: string, [image, ...rest]: string[], attributes: Attributes) => ({
    name: permute(graph.node(op, [permute(image, [0, 3, 1, 2]), ...rest], attributes), [0, 2, 3, 1]),
  });

  /** The output's zero point is 0, so saturation does the ReLU. */
  function int8Layer(x: Value, { shape, weight, bias, gains, input, output }: Int8Layer): Value {
    // Only the image comes as floats, and its step is 1.
    const bytes = x.quantization ? x.name : graph.node('QuantizeLinear', [x.name, ...unitSteps(input)]);
    const kernel = [
      graph.initializer(weight, shape),
      graph.initializer(gains, [shape[0]]),
      graph.initializer(new Int8Array(1), []),
    ];
    const inputs = [bytes, ...unitSteps(input), ...kernel, ...unitSteps(output), graph.initializer(bias, [shape[0]])];
    return { ...planar('QLinearConv', inputs, SAME_3X3), quantization: output };
  }

  const ops: Ops<Value> = {
    constant: (tensor) =>
      typeof tensor === 'number'
        ? { name: scalar(tensor) }
        : { name: graph.initializer(tensor.data, tensor.shape), shape: tensor.shape },
    layer(x, layer) {
      if ('gains' in layer) return int8Layer(x, layer);
      return ops.relu(planar('Conv', [x, ops.constant(layer.weight), ops.constant(layer.bias)].map(float), SAME_3X3));
    },
    conv(x, kernel, stride = 1, padding = 'same') {
      // WebGPU's convolution gives wrong sums over 54 channels, so they are filled up to a multiple of 4 with zeros.
      const channels = kernel.shape?.[2] ?? 0;
      const missing = channels > 4 ? -channels & 3 : 0;
      const pads = (axis: number) =>
        integers(
          Array<number>(8)
            .fill(0)
            .with(4 + axis, missing),
        );
      const filled = (value: Value, axis: number) => float(missing ? node('Pad', [value, pads(axis)]) : value);
      return planar('Conv', [filled(x, 3), permute(filled(kernel, 2), [3, 2, 0, 1])], {
        strides: [stride, stride],
        auto_pad: padding === 'same' ? 'SAME_UPPER' : 'VALID',
      });
    },
    deconv: (x, kernel, stride) =>
      planar('ConvTranspose', [float(x), permute(kernel.name, [3, 2, 0, 1])], {
        strides: [stride, stride],
        pads: Array<number>(4).fill(stride / 2),
      }),
    maxPool: (x, stride) => ({
      ...planar('MaxPool', [x.name], {
        kernel_shape: [2, 2],
        strides: [stride, stride],
        pads: [0, 0, 2 - stride, 2 - stride],
      }),
      quantization: x.quantization,
    }),
    resize(x, like) {
      const size = node('Concat', [lengths(x, 0, 1), lengths(x, 3, 4), lengths(like, 1, 3)], { axis: 0 });
      const attributes = { mode: 'linear', coordinate_transformation_mode: 'align_corners' };
      return planar('Resize', [float(x), '', '', size.name], attributes);
    },
    concat: (xs) => node('Concat', xs, { axis: 3 }),
    spatialSoftmax: (x) => node('Reshape', [node('Softmax', [ops.rows(x)], { axis: 0 }), lengths(x, 0, 4)]),
    rows: (x) => node('Flatten', [x], { axis: 3 }),
    matmul: (a, b, transposeA = false) => node('Gemm', [a, b], { transA: Number(transposeA) }),
    transpose: (matrix) => node('Transpose', [matrix], { perm: [1, 0] }),
    sum: reduction('ReduceSum'),
    mean: reduction('ReduceMean'),
    add: (a, b) => node('Add', [a, b]),
    sub: (a, b) => node('Sub', [a, b]),
    mul: (a, b) => node('Mul', [a, b]),
    relu: (x) => node('Relu', [x]),
    tanh: (x) => node('Tanh', [x]),
    log: (x) => node('Log', [x]),
  };
  return { ops, float };
}
