import { quantizeBackbone } from '../../server/inference/networks/quantize';
import { byLayer } from '../../server/inference/networks/vgg';
import { onnxOnCpu } from '../../server/inference/runtimes/onnx';
import { seeded } from '../../server/research/training/random';

/** A program that prints the sums of three int8 layers over the greatest bytes. The last layer's weights are too large. */

const { next } = seeded(1);
const tensor = (shape, value) => ({ shape, data: new Float32Array(shape.reduce((a, b) => a * b)).map(value) });
const { conv1_1, conv1_2 } = quantizeBackbone(
  byLayer((_, i) => ({ weight: tensor([64, i ? 64 : 3, 3, 3], () => next() ** 9), bias: tensor([64], () => 0) })),
  byLayer(() => new Float32Array(64).fill(255)),
);
const tooLarge = { ...conv1_2, weight: conv1_2.weight.map((value) => Math.min(127, 9 * value)) };

void onnxOnCpu(console.error).then(async (runtime) => {
  for (const layer of [conv1_1, conv1_2, tooLarge]) {
    const { weight, shape } = layer;
    const length = weight.length / shape[0];
    // The bias cancels the true sum, so that every output is 100.
    const bias = layer.bias.map((_, i) =>
      weight.subarray(i * length, (i + 1) * length).reduce((rest, value) => rest - 255 * value, 100),
    );
    const exact = { ...layer, bias, gains: layer.gains.fill(1), input: { ...layer.input, zero: 0 } };
    const white = tensor([1, 3, 3, shape[1]], () => 255);
    const session = await runtime.load({ inputs: [white.shape], define: (ops, [x]) => [ops.layer(x, exact)] });
    const [{ data }] = await session.run([white]);
    console.log([...new Set(data.subarray(4 * shape[0], 5 * shape[0]))].join());
  }
});
