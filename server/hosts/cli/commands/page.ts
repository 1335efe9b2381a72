import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import type { RankedElement } from '../../../../common/attention/elements';
import { jsonOf } from '../../../../common/attention/json';
import { percent } from '../../../../common/base/numbers';
import { pageName } from '../../../../common/pages/addresses';
import { DEFAULT_PAGE_SETTINGS as DEFAULTS, type PageSettings } from '../../../../common/pages/types';
import { addOutputFlags, Outputs, type OutputFlags } from '../files/outputs';
import { addPageFlags } from '../page-flags/page-flags';
import { addEngineFlags, addModelFlags, optionsFrom, withServices } from '../terminal/flags';
import { terminalHooks } from '../terminal/progress';
import { textOf } from '../terminal/summary';

/** The JSON has them all. */
const ELEMENTS_SHOWN = 15;

export const pageCommand = addEngineFlags(addModelFlags(addOutputFlags(addPageFlags(new Command('page')))))
  .description('capture a page, and rank its elements by the attention they draw')
  .argument('<url|file.html>')
  .action(capture);

async function capture(
  page: string,
  flags: OutputFlags & PageSettings & { browser?: string },
  command: Command,
): Promise<void> {
  const options = optionsFrom(command);
  const { analyzePage, recordedScreenshot } = await import('../../../api/page');
  const result = await withServices(command, (services) =>
    analyzePage(services, { ...flags, page }, options, terminalHooks()),
  );

  const name = pageName(page);
  const address = new URL(result.url);
  // However the page was spelt, a second capture replaces the first.
  const output = new Outputs(flags.out, [page]).claim(
    address.protocol === 'file:' ? fileURLToPath(address) : result.url,
    {
      stem: stemOf(address, flags),
      kinds: ['page'],
    },
  );
  const outputs = {
    page: await output.write('page', await recordedScreenshot(result)),
    ...(await output.writeRenderings({ name, bytes: result.png }, result, flags.write)),
  };
  const { url, title, elements } = result;
  if (flags.json) return console.log(JSON.stringify({ ...jsonOf(name, result, outputs), url, title, elements }));
  console.log(textOf(name, result, outputs));
  console.log(['\nElements', ...elements.slice(0, ELEMENTS_SHOWN).map(lineOf)].join('\n  '));
  if (elements.length > ELEMENTS_SHOWN)
    console.log(`  and ${elements.length - ELEMENTS_SHOWN} more, which --json lists`);
}

/** Each way of capturing a page has files of its own. */
function stemOf(url: URL, { viewport, colorScheme, fullPage }: PageSettings): string {
  const place = url.protocol === 'file:' ? parse(fileURLToPath(url)).name : url.host + url.pathname;
  const traits = [
    place,
    viewport !== DEFAULTS.viewport && viewport,
    colorScheme === 'dark' && 'dark',
    fullPage && 'full',
  ];
  return (
    traits
      .filter(Boolean)
      .join('-')
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/-$/, '') || 'page'
  );
}

function lineOf({ rank, share, kind, selector, text }: RankedElement): string {
  const label = text.length > 50 ? `${text.slice(0, 49)}…` : text;
  return `${String(rank).padStart(2)}. ${percent(share).padStart(6)} ${kind.padEnd(7)} ${selector}${label && `  “${label}”`}`;
}
