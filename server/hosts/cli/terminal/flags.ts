import { Option, type Command } from 'commander';
import { validate } from '../../../../common/base/validate';
import { MODELS, VIEWINGS } from '../../../../common/models/catalog';
import {
  DEFAULT_OPTIONS,
  DEFAULT_SETTINGS,
  DEVICES,
  DIRECTIONS,
  FUSIONS,
  PRECISIONS,
  RUNTIMES,
  SAS_WEIGHTS,
  type Options,
} from '../../../../common/models/options';
import { optionsSchema, settingsSchema } from '../../../../common/models/schemas';
import type { Services } from '../../../api/services';
import { ensureTensorflowProcess } from './tensorflow-process';

/** The flags that several commands share. Their names are the fields of `Options` and `EngineSettings`. */

const choice = (flags: string, help: string, values: readonly string[], initial: string) =>
  new Option(flags, help).choices(values).default(initial);

export function addModelFlags(command: Command): Command {
  return command
    .addOption(choice('--model <name>', 'the model', MODELS, DEFAULT_OPTIONS.model))
    .addOption(choice('--viewing <time>', 'the viewing time that ui predicts', VIEWINGS, DEFAULT_OPTIONS.viewing))
    .addOption(choice('--sas-weights <blocks>', 'the blocks that SAS reads', SAS_WEIGHTS, DEFAULT_OPTIONS.sasWeights))
    .addOption(choice('--fusion <rule>', 'how two pathways are joined', FUSIONS, DEFAULT_OPTIONS.fusion))
    .addOption(
      new Option('--direction <name>', "the direction of the page's text (default: ltr, or a capture's own)").choices(
        DIRECTIONS,
      ),
    )
    .option('--blur <share>', 'Gaussian σ as a share of the long side', Number)
    .option('--background <#rrggbb>', 'the colour under transparent pixels')
    .option('--screen-height <pixels>', 'the height of one screenful of a long page', Number)
    .option('--head <file>', 'a head written by "saliency train"');
}

export function addEngineFlags(command: Command): Command {
  return command
    .addOption(choice('--device <name>', 'where the networks run', DEVICES, DEFAULT_SETTINGS.device))
    .addOption(choice('--runtime <name>', 'the tensor runtime', RUNTIMES, DEFAULT_SETTINGS.runtime))
    .addOption(choice('--precision <type>', "the backbone's arithmetic", PRECISIONS, DEFAULT_SETTINGS.precision))
    .addOption(weightsOption())
    .option('--verbose', 'log what the engine does');
}

export function weightsOption(): Option {
  return new Option('--weights <folder>', "a folder with VGG-16's model.safetensors").env('SALIENCY_WEIGHTS');
}

export function optionsFrom(command: Command): Options {
  return validate(optionsSchema, command.opts(), 'Bad option');
}

/** Runs a task on an engine made from the command's flags, and afterwards releases the engine and any browser. */
export async function withServices<T>(command: Command, task: (services: Services) => Promise<T>): Promise<T> {
  const settings = validate(settingsSchema, command.opts(), 'Bad option');
  if (settings.runtime === 'tensorflow') ensureTensorflowProcess();
  const { createServices } = await import('../../../api/services');
  const services = createServices(settings, command.getOptionValue('verbose') ? console.error : undefined);
  // A browser closes while the results are written. The process waits for both.
  return task(services).finally(() => void services.dispose());
}
