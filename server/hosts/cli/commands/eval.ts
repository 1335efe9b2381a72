import { Command, InvalidArgumentError, Option } from 'commander';
import type { Analyze } from '../../../../common/attention/analysis';
import { validate } from '../../../../common/base/validate';
import { optionsSchema } from '../../../../common/models/schemas';
import { writeOutput } from '../../../base/files';
import type { Predictor } from '../../../research/evaluation/evaluate';
import type { Variations } from '../../../research/evaluation/model-predictors';
import { METRICS, type Metric } from '../../../research/metrics/names';
import { addEngineFlags, addModelFlags, withServices } from '../terminal/flags';
import { progressBar, terminalHooks } from '../terminal/progress';

interface Flags extends Variations {
  maps?: string[];
  metrics: Metric[];
  sigma?: number;
  references: boolean;
  json?: boolean;
  report?: string;
}

export const evalCommand = new Command('eval')
  .description("score models, or other tools' maps, against eye tracking")
  .argument('<dataset>', 'a folder with images/ and fixations.csv')
  .option('--maps <folder>', 'score the grey maps in a folder; may be repeated', (folder, all: string[] = []) => [
    ...all,
    folder,
  ])
  .addOption(new Option('--metrics <names>', 'the metrics; emd is slow').choices(METRICS).default(METRICS, 'all'))
  .option('--sigma <share>', "the ground-truth density's σ as a share of the long side", parseSigma)
  .option('--no-references', "leave out the mean map and the viewers' agreement")
  .option('--json', "print JSON, with each image's scores, instead of the table")
  .option('--report <file.html>', 'write a report with the blur curves and the best and worst images', parseReport)
  .addHelpText(
    'after',
    '\n--model, --sas-weights, --fusion and --metrics take lists, such as --model sas,scafi --sas-weights w4,w5.',
  )
  .action(run);

for (const option of addEngineFlags(addModelFlags(evalCommand)).options) {
  if (['model', 'sasWeights', 'fusion', 'metrics'].includes(option.attributeName())) allowList(option);
}

async function run(folder: string, flags: Flags, command: Command): Promise<void> {
  const { model, sasWeights, fusion, ...others } = flags;
  const options = validate(optionsSchema, others, 'Bad option');
  const { readDataset, withViewing } = await import('../../../research/evaluation/dataset');
  const { folderPredictor } = await import('../../../research/evaluation/folder-predictor');
  const dataset = withViewing(await readDataset(folder, flags.sigma), options.viewing);
  const folders = await Promise.all((flags.maps ?? []).map((maps) => folderPredictor(maps, dataset)));

  async function score(predictors: Predictor[]): Promise<void> {
    const { evaluate } = await import('../../../research/evaluation/evaluate');
    const { formatEvaluation } = await import('../../../research/evaluation/table');
    const bar = progressBar('Scoring', dataset.images.length);
    const settings = { metrics: flags.metrics, references: flags.references, onImage: () => bar.advance() };
    const evaluation = await evaluate(dataset, predictors, settings).finally(() => bar.stop());
    console.log(flags.json ? JSON.stringify(evaluation) : formatEvaluation(evaluation));
    if (!flags.report) return;
    const { evaluationReport } = await import('../../../research/evaluation/report');
    await writeOutput(flags.report, await evaluationReport(evaluation, dataset, predictors[0]));
    console.error(`Wrote ${flags.report}`);
  }

  if (folders.length && command.getOptionValueSource('model') === 'default' && !options.head) return score(folders);
  const { modelPredictor, variantsOf } = await import('../../../research/evaluation/model-predictors');
  const api = await import('../../../api/analyze');
  await withServices(command, async (services) => {
    const hooks = terminalHooks();
    const told = new Set<string>();
    const analyze: Analyze = async (source, chosen) => {
      const analysis = await api.analyze(services, source, chosen, hooks);
      for (const note of analysis.notes) if (!told.has(note) && told.add(note)) console.error(note);
      return analysis;
    };
    const variants = variantsOf(options, {
      model: [model].flat(),
      sasWeights: [sasWeights].flat(),
      fusion: [fusion].flat(),
    });
    await score([...(await Promise.all(variants.map((variant) => modelPredictor(analyze, variant)))), ...folders]);
  });
}

/** Lets a flag take several of its choices, joined by commas. */
function allowList(option: Option): void {
  const parseOne = option.parseArg;
  option.argParser((list) => [...new Set(list.split(','))].map((item) => parseOne?.(item.trim(), '')));
}

function parseSigma(text: string): number {
  const sigma = Number(text);
  if (sigma > 0 && sigma <= 0.2) return sigma;
  throw new InvalidArgumentError('Give a share of the long side, above 0 and up to 0.2, such as 0.03.');
}

/** No input has this extension, so the report cannot replace one. */
function parseReport(path: string): string {
  if (/\.html?$/i.test(path)) return path;
  throw new InvalidArgumentError('The name must end in .html.');
}
