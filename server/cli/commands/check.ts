import { Command } from 'commander';
import { CONFIG_NAME } from '../../config/schema';
import { SaliencyError } from '../../errors';
import { addEngineFlags, withEngine } from '../flags';
import { terminalHooks } from '../progress';

export const checkCommand = addEngineFlags(new Command('check'))
  .description("run a configuration's checks on images and pages")
  .argument('[config]', 'the configuration', CONFIG_NAME)
  .option('--out <folder>', 'where to write the HTML report and the JUnit XML', 'saliency-out')
  .option('--json', 'print JSON, one line a check')
  .option('--browser <path>', 'the Chrome, Edge or Chromium to use')
  .action(check);

// A laptop with a GPU and a build server without one must agree.
checkCommand.options.find(({ long }) => long === '--device')!.default('cpu');
checkCommand.setOptionValueWithSource('device', 'cpu', 'default');

async function check(
  path: string,
  flags: { out: string; json?: boolean; browser?: string },
  command: Command,
): Promise<void> {
  const [{ loadChecks, runChecks }, { configOrThrow }, { withCamera }, { Reports }, { linesOf, summarize, tally }] =
    await Promise.all([
      import('../../checks/run'),
      import('../../config/parse'),
      import('../../pages/camera'),
      import('../../checks/reports'),
      import('../../checks/summary'),
    ]);
  const parsed = await loadChecks(path);
  const config = configOrThrow(parsed, path);
  if (!config.checks.length) throw new SaliencyError('input', `${path}: there are no "checks" to run`);
  const reports = new Reports(flags.out, path, config);

  await withEngine(command, (engine) =>
    withCamera(flags.browser, async (camera) => {
      for await (const run of runChecks(
        { path, config, document: parsed.document },
        engine.analyze,
        camera,
        terminalHooks(),
      )) {
        console.log(flags.json ? JSON.stringify(run.result) : linesOf(run.result, path).join('\n'));
        await reports.add(run);
      }
    }),
  );
  const written = await reports.write();
  if (!flags.json) console.log(`\n${summarize(reports.results)}\nWrote ${written.join(' and ')}`);
  const { failed, error } = tally(reports.results);
  process.exitCode = error ? 2 : failed ? 1 : 0;
}
