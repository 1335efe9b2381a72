import { Command } from 'commander';
import { jsonOf } from '../../../../common/attention/json';
import { pageName } from '../../../../common/pages/addresses';
import { addOutputFlags, Outputs, type OutputFlags } from '../files/outputs';
import { identityOf, stemOf } from '../files/page-names';
import { addPageFlags, type PageFlags } from '../page-flags/page-flags';
import { elementsText } from '../terminal/elements';
import { addEngineFlags, addModelFlags, optionsFrom, withServices } from '../terminal/flags';
import { terminalHooks } from '../terminal/progress';
import { textOf } from '../terminal/summary';

export const pageCommand = addEngineFlags(addModelFlags(addOutputFlags(addPageFlags(new Command('page')))))
  .description('capture a page, and rank its elements by the attention they draw')
  .argument('<url|file.html>')
  .action(capture);

async function capture(page: string, flags: OutputFlags & PageFlags, command: Command): Promise<void> {
  const options = optionsFrom(command);
  const { analyzePage, recordedScreenshot } = await import('../../../api/page');
  const result = await withServices(command, (services) =>
    analyzePage(services, { ...flags, page }, options, terminalHooks()),
  );

  const name = pageName(page);
  const files = { stem: stemOf(result.url, flags), kinds: ['page'] };
  const output = new Outputs(flags.out, [page]).claim(identityOf(page, result), files);
  const outputs = {
    page: await output.write('page', await recordedScreenshot(result)),
    ...(await output.writeRenderings({ name, bytes: result.png }, result, flags.write)),
  };
  const { url, title, elements } = result;
  if (flags.json) return console.log(JSON.stringify({ ...jsonOf(name, result, outputs), url, title, elements }));
  console.log(`${textOf(name, result, outputs)}\n\n${elementsText(result)}`);
}
