import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadVggWeights } from '../../server/inference/weights/vgg-weights';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';

it('finds a sound installation', async () => {
  await loadVggWeights(undefined, {});
  const { status, stdout } = await saliency(['doctor']);
  expect(stdout).toMatch(/ok +weights .* matches the pinned hash\nok +runtime +ONNX Runtime.*: scafi took/);
  expect(status).toBe(0);
});

it('notes absent weights and an absent browser, and downloads nothing', async () => {
  const cache = scratch();
  const { status, stdout } = await saliency(['doctor', '--json'], {
    env: { SALIENCY_CACHE: cache, SALIENCY_BROWSER: 'none' },
  });
  expect(JSON.parse(stdout)).toMatchObject({
    weights: { status: 'note' },
    browser: { status: 'note' },
    runtime: { status: 'ok', detail: expect.stringContaining('cas took') },
  });
  expect([status, readdirSync(cache)]).toEqual([0, []]);
});

it('fails on a weights folder that holds something else', async () => {
  const { status, stdout } = await saliency(['doctor', '--weights', scratch({ 'model.safetensors': 'junk' })]);
  expect(stdout).toMatch(/fail +weights .*does not match/);
  expect(status).toBe(1);
});
