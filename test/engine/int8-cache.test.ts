import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { pack, unpack } from '../../server/inference/runtimes/packed';
import { weightsPath } from '../../server/inference/weights/vgg-weights';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { SAMPLE } from './support';

it('reads back what it packed, and refuses it when damaged', () => {
  const value = {
    shape: [3],
    zero: 0,
    weight: Int8Array.of(1, -2, 3),
    inner: { gains: Float32Array.of(0.5), bias: Int32Array.of(-7) },
  };
  const file = Buffer.from(new Uint8Array(pack(value)).buffer);
  expect(unpack(file)).toEqual(value);
  expect(unpack(file.subarray(0, -1))).toBeUndefined();
});

it('keeps one copy of the int8 backbone', async () => {
  const cache = scratch({ 'int8/of-an-earlier-version': 'old' });
  const args = ['map', SAMPLE, '--write', 'none', '--weights', dirname(weightsPath(undefined))];
  expect((await saliency(args, { env: { SALIENCY_CACHE: cache } })).stderr).toContain('Preparing VGG-16');
  expect(readdirSync(join(cache, 'int8'))).toEqual([expect.stringMatching(/^[\da-f]{20}$/)]);
  expect((await saliency(args, { env: { SALIENCY_CACHE: cache } })).stderr).toBe('');
});
