import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SaliencyError } from '../../common/base/errors';
import { CATALOG, type ModelName } from '../../common/models/catalog';
import { writeAtomically } from '../base/files';
import { Engine } from '../engine/engine';
import { Backend } from '../inference/runtimes/backend';
import { loadTensorflow } from '../inference/runtimes/tensorflow';
import { encodeHead } from '../inference/weights/head-file';
import { readDataset, withViewing, type Dataset, type Stimulus } from './evaluation/dataset';
import { evaluate, type Evaluation } from './evaluation/evaluate';
import { formatEvaluation } from './evaluation/table';
import { channelStatistics } from './training/batches';
import { prepareExamples } from './training/examples';
import { seeded } from './training/random';
import type { Recipe } from './training/recipe';
import { split } from './training/splits';
import { trainHead } from './training/train-head';
import type { Training, TrainingResult } from './training/types';

export async function trainReadOut(kind: ModelName, training: Training): Promise<TrainingResult> {
  const { folders, holdout, folds, seed, settings, hooks, log } = training;
  // Each trained model of the catalog has its recipe as the default export of the file with its name.
  const { default: recipe } = (await import(`./recipes/${kind}.ts`)) as { default: Recipe };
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
  const partAt = (index: number) => parts.flatMap((own) => own[index]);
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
  for (let part = 0; part < (folds ?? 1); part++) {
    if (folds) log(`Fold ${part + 1}/${folds}`);
    tested.push({ head: await trainWithout(partAt(part)), images: partAt(part) });
  }
  if (folds) log('All images');
  const head = folds ? await trainWithout([]) : tested[0].head;
  const tables = (await score(recipe, datasets, tested, training)).map(formatEvaluation);
  return { head, tables, forget: () => Promise.all([...checkpoints].map((path) => rm(path, { force: true }))) };
}

/** Scores each held-out image through the engine, with the head that did not see it. */
async function score(
  { trained, viewings }: Recipe,
  datasets: Dataset[],
  tested: { head: Uint8Array; images: Stimulus[] }[],
  { settings, hooks }: Training,
): Promise<Evaluation[]> {
  const models = (Object.keys(CATALOG) as ModelName[]).filter((name) => CATALOG[name].head === trained.readOut.kind);
  const folder = await mkdtemp(join(tmpdir(), 'saliency-'));
  const engine = new Engine(settings);
  try {
    const headOf = new Map<string, string>();
    for (const [part, { head, images }] of tested.entries()) {
      await writeAtomically(join(folder, `${part}`), head);
      for (const { path } of images) headOf.set(path, join(folder, `${part}`));
    }
    const evaluations: Evaluation[] = [];
    for (const whole of datasets) {
      for (const viewing of viewings) {
        const dataset = withViewing(whole, viewing);
        // In the order of the heads, so that each is loaded once.
        const images = [...headOf.keys()].flatMap((path) => dataset.images.filter((image) => image.path === path));
        const predictors = models.map((model) => {
          const analysisOf = ({ path, height }: Stimulus) =>
            engine.analyze(path, { model, viewing, head: headOf.get(path), screenHeight: Math.max(height, 100) }, hooks);
          return { name: model, analysisOf, mapOf: async (image: Stimulus) => (await analysisOf(image)).map };
        });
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
