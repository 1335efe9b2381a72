import { afterAll, describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { selfInformation } from '../../server/engine/parts/contrast';
import { independentComponents } from '../../server/engine/parts/ica';
import { patchNetwork } from '../../server/inference/networks/ica';
import { largestPair, quantizeBackbone } from '../../server/inference/networks/quantize';
import { byLayer } from '../../server/inference/networks/vgg';
import { loadFloatBackbone } from '../../server/inference/runtimes/backbone';
import { Backend } from '../../server/inference/runtimes/backend';
import { cc } from '../../server/research/metrics/distribution';
import { seeded } from '../../server/research/training/random';

const backend = new Backend(DEFAULT_SETTINGS, console.log);
afterAll(() => backend.dispose());

describe('FastICA', () => {
  const COUNT = 4000;
  const { next } = seeded(1);
  const signal = (valueAt) => ({
    width: COUNT,
    height: 1,
    values: Float32Array.from({ length: COUNT }, (_, i) => valueAt(i)),
  });
  const sources = [
    signal((i) => Math.sin(i / 7)),
    signal(() => next()),
    signal(() => Math.log(next()) * Math.sign(next() - 0.5)),
  ];

  /** Takes the sources as the colours of a one-row image, and the mixing matrix as its 1×1 filters. */
  async function unmix(mixing: number[][], iterations: number) {
    const data = new Float32Array(3 * COUNT).map((_, i) => sources[i % 3].values[Math.floor(i / 3)]);
    const filters = { shape: [1, 1, 3, mixing[0].length], data: Float32Array.from(mixing.flat()) };
    const [samples, scatter] = await backend.runSmall(patchNetwork([{ filters, stride: 1 }]), [
      { shape: [1, 1, COUNT, 3], data },
    ]);
    const result = await independentComponents(backend.runSmall, samples, scatter, iterations);
    const [, length] = result.shape;
    return Array.from({ length }, (_, column) => signal((i) => result.data[i * length + column]));
  }
  const worstMatch = (components) =>
    Math.min(...sources.map((source) => Math.max(...components.map((one) => Math.abs(cc(one, source))))));
  // prettier-ignore
  const MIXING = [[1, 0.6, -0.4], [2, -3, 1], [0.5, 0.4, 0.9]];

  it('unmixes known sources, which whitening alone does not', async () => {
    expect(worstMatch(await unmix(MIXING, 0))).toBeLessThan(0.9);
    expect(worstMatch(await unmix(MIXING, 15))).toBeGreaterThan(0.995);
  });

  it('drops empty directions, and gives uncorrelated components of unit variance', async () => {
    const components = await unmix(
      MIXING.map(([a, b, c]) => [a, 0, b, a + b, c]),
      3,
    );
    expect(components).toHaveLength(3);
    for (const [i, { values }] of components.entries()) {
      expect(values.reduce((total, value) => total + value ** 2, 0) / COUNT).toBeCloseTo(1, 3);
      expect(cc(components[i], components[(i + 1) % 3])).toBeCloseTo(0, 3);
    }
  });

  it('finds nothing in constant samples', async () => {
    expect(await unmix([[0], [0], [0]], 3)).toEqual([]);
  });
});

it('sums −log p over the components', () => {
  const information = selfInformation({ shape: [4, 2], data: Float32Array.of(0, 1, 0, 1, 0, -1, 500, -1) });
  const expected = [3 / 4, 3 / 4, 3 / 4, 1 / 4].map((p) => expect.closeTo(-Math.log(p / 2), 5));
  expect([...information]).toEqual(expected);
});

it('keeps each pair of int8 weights within ±128, so that no processor saturates, and each kernel’s sum within half a step', async () => {
  const float = await loadFloatBackbone(undefined, {});
  // With these ranges every activation has a step of 1, so a layer's gains are its weights' steps.
  const int8 = quantizeBackbone(
    float,
    byLayer((name) => float[name].bias.data.map(() => 255)),
  );
  for (const { weight, shape } of Object.values(int8)) {
    const length = weight.length / shape[0];
    const pairs = Array.from({ length: shape[0] }, (_, i) =>
      largestPair(weight.subarray(i * length, (i + 1) * length)),
    );
    expect(Math.max(...pairs)).toBeLessThanOrEqual(128);
  }

  const { weight, gains, shape } = int8.conv2_1;
  const total = (values, start) => values.subarray(start, start + 9).reduce((a, b) => a + b);
  const errors = Array.from({ length: weight.length / 9 }, (_, kernel) => {
    const exact = total(float.conv2_1.weight.data, 9 * kernel) / gains[Math.floor(kernel / shape[1])];
    return Math.abs(exact - total(weight, 9 * kernel));
  });
  expect(Math.max(...errors)).toBeLessThan(0.501);
});
