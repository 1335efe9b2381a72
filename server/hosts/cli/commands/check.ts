import { Command } from 'commander';
import type { CheckResult } from '../../../../common/checks/results';
import { linesOf, summarize, tally } from '../../../../common/checks/summary';
import { CONFIG_NAME } from '../../../../common/config/schema';
import { addEngineFlags, withServices } from '../terminal/flags';
import { terminalHooks } from '../terminal/progress';

export const checkCommand = addEngineFlags(new Command('check'))
  .description("run a configuration's checks on images and pages")
  .argument('[config]', 'the configuration', CONFIG_NAME)
  .option('--out <folder>', 'where to write the HTML report, the JUnit XML and the Markdown summary', 'saliency-out')
  .option('--update-baselines', "replace each check's baseline with what it shows now")
  .option('--json', 'print JSON, one line a check')
  .option('--browser <path>', 'the Chrome, Edge or Chromium to use')
  .action(check);

// A laptop with a GPU and a build server without one must agree.
checkCommand.options.find(({ long }) => long === '--device')!.default('cpu');
checkCommand.setOptionValueWithSource('device', 'cpu', 'default');

async function check(
  path: string,
  { json, out, browser, updateBaselines }: { out: string; json?: boolean; browser?: string; updateBaselines?: boolean },
  command: Command,
): Promise<void> {
  const { checkOrThrow } = await import('../../../api/checks/check');
  const onResult = (result: CheckResult) =>
    console.log(json ? JSON.stringify(result) : linesOf(result, path).join('\n'));
  const { results, reports } = await withServices(command, (services) =>
    checkOrThrow(services, { path, out, browser, updateBaselines, onResult }, terminalHooks()),
  );
  if (!json) console.log(`\n${summarize(results)}\nWrote ${reports.join(', ')}`);
  const { failed, error } = tally(results);
  process.exitCode = error ? 2 : failed ? 1 : 0;
}
