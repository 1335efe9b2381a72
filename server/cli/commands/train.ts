import { existsSync } from 'node:fs';
import { Argument, Command } from 'commander';
import * as z from 'zod/mini';
import { SaliencyError } from '../../errors';
import { writeOutput } from '../../files';
import { settingsSchema, validate } from '../../saliency/options';
import type { Outcome, Training } from '../../training/train';
import { addEngineFlags } from '../flags';
import { show, terminalHooks } from '../progress';
import { ensureTensorflowProcess } from '../tensorflow-process';

const KINDS = ['ui', 'mlnet', 'sca', 'auto', 'calibration'] as const;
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
  const outcome = await train(kind, { ...flags, folders, settings, hooks: terminalHooks(), log });
  await writeOutput(out, outcome.head);
  await outcome.forget?.();
  for (const table of outcome.tables) console.log(`${table}\n`);
  log(`Wrote ${out}`);
});

async function train(kind: Kind, training: Training): Promise<Outcome> {
  if (kind === 'auto') return (await import('../../training/classifier')).trainClassifier(training);
  if (kind === 'calibration') return (await import('../../training/calibration')).calibrate(training);
  return (await import('../../training/train')).trainReadOut(kind, training);
}
