import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { SaliencyError } from '../../common/base/errors';
import { loadInt8Backbone } from '../../server/inference/runtimes/backbone';
import { builtInHeadPath } from '../../server/inference/weights/head-file';
import { readSafetensors, writeSafetensors } from '../../server/inference/weights/safetensors';
import { weightsPath } from '../../server/inference/weights/vgg-weights';
import { scratch } from '../support/scratch';
import { engineFor, SAMPLE } from './support';

const engine = engineFor();
const original = readFileSync(builtInHeadPath('sca'));
const { tensors, metadata } = readSafetensors(original, 'sca');
const withHead = (bytes, model = 'sasn') =>
  engine.analyze(SAMPLE, { model, head: join(scratch({ head: bytes }), 'head') });
const filled = (name, value) => ({
  ...tensors,
  [name]: { ...tensors[name], data: tensors[name].data.map(() => value) },
});

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['another backbone', tensors, { ...metadata, backbone: 'vgg19' }, 'was trained on another backbone (vgg19)'],
  ['a later format', tensors, { ...metadata, format: '3' }, 'needs a newer Saliency Lens'],
  ['format 2 and no terms', tensors, { ...metadata, format: '2' }, 'must give contrast, colour and veil'],
  ['a huge term', tensors, { ...metadata, format: '2', terms: '{"contrast":1e9,"colour":0,"veil":0}' }, 'from 0 to 10'],
  ['no metadata', tensors, {}, 'not a head'],
  ['a missing tensor', { mean0: tensors.mean0 }, metadata, 'lacks a 128 tensor "gain0"'],
  ['NaN', filled('0.deconv', NaN), metadata, 'not finite'],
])('refuses a head with %s', async (_, ownTensors, ownMetadata, message) => {
  await expect(withHead(writeSafetensors(ownTensors, ownMetadata))).rejects.toThrow(message);
});

it('answers a head that is cut short with an error of ours', async () => {
  const lengths = await fc.sample(fc.integer({ min: 0, max: original.length - 1 }), { seed: 7, numRuns: 20 });
  for (const length of lengths)
    await expect(withHead(original.subarray(0, length))).rejects.toBeInstanceOf(SaliencyError);
});

it('uses a head of the user’s, runs its model under auto, and says when another model ignores it', async () => {
  const bytes = writeSafetensors(filled('0.conv6.bias', 1), metadata);
  expect((await withHead(bytes)).map).not.toEqual((await engine.analyze(SAMPLE, { model: 'sasn' })).map);
  expect((await withHead(bytes, 'auto')).model).toBe('sca');
  expect((await withHead(bytes, 'cas')).notes).toEqual([expect.stringContaining('cas did not use it')]);
});

it('derives the int8 backbone again when its cached copy is damaged', async () => {
  const weights = dirname(weightsPath(undefined));
  const cache = scratch();
  vi.stubEnv('SALIENCY_CACHE', cache);
  await loadInt8Backbone(weights, {}, console.log);
  const path = join(cache, 'int8', readdirSync(join(cache, 'int8'))[0]);
  const sound = readFileSync(path);
  writeFileSync(path, Buffer.from(sound).fill(0, 5000, 5100));
  await loadInt8Backbone(weights, {}, console.log);
  expect(readFileSync(path).equals(sound)).toBe(true);
});
