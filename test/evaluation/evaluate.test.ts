import { beforeEach, expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../common/models/options';
import { readDataset, type Dataset, type Stimulus } from '../../server/research/evaluation/dataset';
import { evaluate, type Predictor } from '../../server/research/evaluation/evaluate';
import { GroundTruth } from '../../server/research/evaluation/ground-truth';
import { variantsOf } from '../../server/research/evaluation/model-predictors';
import { bestBlur, formatEvaluation } from '../../server/research/evaluation/table';
import { countFixations, density } from '../../server/research/metrics/fixations';
import { scratch } from '../support/scratch';
import { writeSpotDataset } from '../support/spot-dataset';

let dataset: Dataset;
beforeEach(async () => {
  dataset = await readDataset((await writeSpotDataset(scratch())).dataset);
});

const oracle: Predictor = { name: 'oracle', mapOf: (image) => density(image, image, dataset.sigma) };
const metrics = ['sauc', 'cc'] as const;

test('the true density beats half of the viewers, and they beat the mean map', async () => {
  const { rows } = await evaluate(dataset, [oracle], { metrics });
  const [truth, meanMap, viewers] = rows.map(({ scores }) => scores.cc!.mean);
  expect(rows.map(({ name }) => name)).toEqual(['oracle', 'Mean map', 'Viewers’ agreement']);
  expect(truth).toBeCloseTo(1, 5);
  expect(viewers).toBeLessThan(0.9);
  expect(viewers).toBeGreaterThan(meanMap + 0.3);
});

test("an image's own fixations reach neither its mean map nor its shuffled fixations", () => {
  const [image, ...others] = dataset.images;
  const moved: Stimulus = { ...image, fixations: [{ u: 0.9, v: 0.9, viewer: '0', order: 0 }] };
  const [before, after] = [image, moved].map((own) => {
    const truth = new GroundTruth({ ...dataset, images: [own, ...others] });
    return [truth.meanMap(own), truth.of(own).elsewhere];
  });
  expect(after).toEqual(before);
});

test('the sweep finds that a few bare fixations need blur', async () => {
  const points = (image: Stimulus) => countFixations(image.fixations.slice(0, 1), image);
  const { rows } = await evaluate(dataset, [{ name: 'points', mapOf: points, unblurredOf: points }], { metrics });
  const best = bestBlur(rows[0])!;
  expect(best.blur).toBeGreaterThan(0.01);
  expect(best.mean).toBeGreaterThan(rows[0].sweep![0].mean + 0.1);
});

test('images that one predictor was trained on are left out of every row', async () => {
  const trained = { ...oracle, wasTrainedOn: async ({ name }: Stimulus) => name < '2' };
  const evaluation = await evaluate(dataset, [oracle, trained], { metrics });
  for (const row of evaluation.rows)
    expect(row.images.map(({ image }) => image).join()).toBe('2.jpg,3.jpg,4.jpg,5.jpg');
  expect(formatEvaluation(evaluation)).toContain('2 of 6 images were used in training, and were left out.');
});

test('it is an error when the model was trained on every image', async () => {
  const trained = { ...oracle, wasTrainedOn: async () => true };
  await expect(evaluate(dataset, [trained], { metrics })).rejects.toThrow('trained on all 6 images');
});

test('one image with one viewer gets the scores that exist for it, and no NaN', async () => {
  const [image] = dataset.images;
  const alone = { ...dataset, images: [{ ...image, fixations: image.fixations.slice(0, 3) }] };
  const table = formatEvaluation(await evaluate(alone, [{ ...oracle, unblurredOf: (_, map) => map }], { metrics }));
  expect(table).toMatch(/^oracle +– +1\.000$/m);
  expect(table).not.toMatch(/NaN|Mean map|agreement/);
});

test('settings are crossed only for the models that use them', () => {
  const variants = variantsOf(DEFAULT_OPTIONS, {
    model: ['cas', 'sas', 'scafi'],
    sasWeights: ['w1', 'w5'],
    fusion: ['average'],
  });
  expect(variants.map(({ name }) => name)).toEqual(['cas', 'sas w1', 'sas w5', 'scafi w1 average', 'scafi w5 average']);
});
