import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SaliencyError } from '../errors';
import { readDataset, withViewing, type Dataset, type Stimulus } from '../evaluation/dataset';
import { evaluate, type Evaluation } from '../evaluation/evaluate';
import { formatEvaluation } from '../evaluation/table';
import { writeAtomically } from '../files';
import { Backend } from '../runtimes/backend';
import { loadTensorflow } from '../runtimes/tensorflow';
import type { EngineSettings } from '../saliency/choices';
import { Engine } from '../saliency/engine';
import type { Hooks } from '../saliency/types';
import { channelStatistics } from './batches';
import { prepareExamples } from './examples';
import { split } from './folds';
import { encodeHead } from './head-file';
import { seeded } from './random';
import type { Recipe } from './recipe';
import { mlnetRecipe } from './recipes/mlnet';
import { scaRecipe } from './recipes/sca';
import { uiRecipe } from './recipes/ui';
import { trainHead } from './train-head';

const RECIPES = { ui: uiRecipe, mlnet: mlnetRecipe, sca: scaRecipe };

export interface Training {
  /** The datasets that are trained on and scored. */
  folders: string[];
  /** Datasets of photos that are only trained on. */
  photos: string[];
  /** The part of each scored dataset that the head does not see. */
  holdout: number;
  /** Cross-validates in so many folds instead, and then trains the head on everything. */
  folds?: number;
  epochs?: number;
  seed: number;
  settings: EngineSettings;
  hooks: Hooks;
  log: (line: string) => void;
}

export interface Outcome {
  head: Uint8Array;
  /** Scores on images that the scoring head had not seen. */
  tables: string[];
  /** Deletes the checkpoints, once the head is safe. */
  forget?: () => Promise<unknown>;
}

export async function trainReadOut(kind: keyof typeof RECIPES, training: Training): Promise<Outcome> {
  const { folders, holdout, folds, seed, settings, hooks, log } = training;
  const recipe = RECIPES[kind];
  const tf = loadTensorflow(settings.device === 'cpu');
  const [datasets, photos] = await Promise.all(
    [folders, training.photos].map((list) => Promise.all(list.map((folder) => readDataset(folder)))),
  );
  const sources = [...datasets, ...photos].map((dataset) => ({ dataset, isPhoto: photos.includes(dataset) }));
  const backend = new Backend(settings, log);
  const examples = await prepareExamples(recipe, sources, backend, JSON.stringify(settings), hooks);
  await backend.dispose();

  const shares = folds ? Array<number>(folds).fill(1 / folds) : [holdout, 1 - holdout];
  const parts = datasets.map(({ images }) => split(images, shares, recipe.bySite, seeded(seed)));
  const foldAt = (index: number) => parts.flatMap((own) => own[index]);
  const statistics = channelStatistics(
    examples.filter(({ isPhoto }) => !isPhoto),
    recipe.trained.readOut.channels,
    seeded(seed),
  );
  const checkpoints = new Set<string>();
  const run = {
    tf,
    recipe,
    statistics,
    folders,
    seed,
    epochs: training.epochs ?? recipe.epochs,
    hooks,
    log,
    checkpoints,
  };

  async function trainWithout(images: Stimulus[]): Promise<Uint8Array> {
    const heldOut = examples.filter(({ image }) => images.includes(image));
    // The same picture can be in two datasets, or under two names.
    const unseen = new Set(heldOut.map(({ fingerprint }) => fingerprint));
    const rest = examples.filter(({ fingerprint }) => !unseen.has(fingerprint));
    if (rest.every(({ isPhoto }) => isPhoto)) throw new SaliencyError('input', 'Too few images are left to train on');
    return encodeHead(await trainHead(run, rest, heldOut));
  }

  const tested: { head: Uint8Array; images: Stimulus[] }[] = [];
  for (let fold = 0; fold < (folds ?? 1); fold++) {
    if (folds) log(`Fold ${fold + 1}/${folds}`);
    tested.push({ head: await trainWithout(foldAt(fold)), images: foldAt(fold) });
  }
  if (folds) log('All images');
  const head = folds ? await trainWithout([]) : tested[0].head;
  const tables = (await score(recipe, datasets, tested, training)).map(formatEvaluation);
  return { head, tables, forget: () => Promise.all([...checkpoints].map((path) => rm(path, { force: true }))) };
}

/** Scores each held-out image through the engine, with the head that did not see it. */
async function score(
  { models, viewings }: Recipe,
  datasets: Dataset[],
  tested: { head: Uint8Array; images: Stimulus[] }[],
  { settings, hooks }: Training,
): Promise<Evaluation[]> {
  const folder = await mkdtemp(join(tmpdir(), 'saliency-'));
  const engine = new Engine(settings);
  try {
    const headOf = new Map<string, string>();
    for (const [fold, { head, images }] of tested.entries()) {
      await writeAtomically(join(folder, `${fold}`), head);
      for (const { path } of images) headOf.set(path, join(folder, `${fold}`));
    }
    const evaluations: Evaluation[] = [];
    for (const whole of datasets) {
      for (const viewing of viewings) {
        const dataset = withViewing(whole, viewing);
        // In the order of the heads, so that each is loaded once.
        const images = [...headOf.keys()].flatMap((path) => dataset.images.filter((image) => image.path === path));
        const predictors = models.map((model) => ({
          name: model,
          mapOf: async ({ path, height }: Stimulus) => {
            const options = { model, viewing, head: headOf.get(path), screenHeight: Math.max(height, 100) };
            return (await engine.analyze(path, options, hooks)).map;
          },
        }));
        if (images.length)
          evaluations.push(
            await evaluate(dataset, predictors, { images, metrics: ['sauc', 'auc', 'nss', 'cc', 'sim', 'kl'] }),
          );
      }
    }
    return evaluations;
  } finally {
    await engine.dispose();
    await rm(folder, { recursive: true, force: true });
  }
}
