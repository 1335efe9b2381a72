import { existsSync } from 'node:fs';
import { Argument, Command } from 'commander';
import * as z from 'zod/mini';
import { SaliencyError } from '../../../../common/base/errors';
import { validate } from '../../../../common/base/validate';
import { TRAINED_MODELS } from '../../../../common/models/catalog';
import { settingsSchema } from '../../../../common/models/schemas';
import { writeOutput } from '../../../base/files';
import type { Training, TrainingResult } from '../../../research/training/types';
import { addEngineFlags } from '../terminal/flags';
import { show, terminalHooks } from '../terminal/progress';
import { ensureTensorflowProcess } from '../terminal/tensorflow-process';

const KINDS = [...TRAINED_MODELS, 'auto', 'calibration'] as const;
type Kind = (typeof KINDS)[number];

const flagsSchema = z.object({
  photos: z._default(z.array(z.string()), []),
  holdout: z.number().check(z.gte(0), z.lt(1)),
  folds: z.optional(z.int().check(z.gte(2))),
  epochs: z.optional(z.int().check(z.gte(1))),
  seed: z.int(),
  out: z.optional(z.string().check(z.endsWith('.safetensors'))),
  force: z.optional(z.boolean()),
});

export const trainCommand = addEngineFlags(
  new Command('train')
    .description('train a head on eye tracking; an interrupted run resumes when it is started again')
    .addArgument(new Argument('<model>').choices(KINDS))
    .argument('<dataset...>', 'folders with images/ and fixations.csv')
    .option('--photos <dataset...>', 'datasets of photos to train on as well')
    .option('--holdout <share>', 'the part of each dataset to keep out of training and score', Number, 0.2)
    .option('--folds <count>', 'cross-validate instead, then train on everything', Number)
    .option('--epochs <count>', "passes over the data, instead of the model's own number", Number)
    .option('--seed <number>', 'for the split, the start and the order', Number, 1)
    .option('--out <file>', 'where to write the head (default: <model>.safetensors)')
    .option('--force', 'replace that file if it exists'),
).action(async (kind: Kind, folders: string[], given: unknown) => {
  const { out = `${kind}.safetensors`, force, ...flags } = validate(flagsSchema, given, 'Bad option');
  const settings = validate(settingsSchema, given, 'Bad option');
  if (existsSync(out) && !force)
    throw new SaliencyError('input', `${out} exists. Choose another --out, or add --force.`);
  ensureTensorflowProcess();

  function log(line: string): void {
    show('');
    console.error(line);
  }
  const result = await train(kind, { ...flags, folders, settings, hooks: terminalHooks(), log });
  await writeOutput(out, result.head);
  await result.forget?.();
  for (const table of result.tables) console.log(`${table}\n`);
  log(`Wrote ${out}`);
});

async function train(kind: Kind, training: Training): Promise<TrainingResult> {
  if (kind === 'auto') return (await import('../../../research/training/classifier')).trainClassifier(training);
  if (kind === 'calibration') return (await import('../../../research/training/calibration')).calibrate(training);
  return (await import('../../../research/train-read-out')).trainReadOut(kind, training);
}
