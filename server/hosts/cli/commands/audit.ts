import { relative } from 'node:path';
import { Command, Option } from 'commander';
import { AUDIT_DEFAULTS, AUDIT_REPORT, summarizeAudit, type Finding } from '../../../../common/advice/audit';
import { addPageFlags, type PageFlags } from '../page-flags/page-flags';
import { addEngineFlags, addModelFlags, optionsFrom, withServices } from '../terminal/flags';
import { show, terminalHooks } from '../terminal/progress';

/** The report and the JSON have them all. */
const FINDINGS_SHOWN = 20;

const viewports = new Option('--viewport <list>', 'any of desktop, tablet, phone, and sizes such as 1440x900')
  .argParser((list, earlier: string[]) => [
    ...(earlier === AUDIT_DEFAULTS.viewports ? [] : earlier),
    ...list.split(',').map((name) => name.trim()),
  ])
  .default(AUDIT_DEFAULTS.viewports, AUDIT_DEFAULTS.viewports.join());

const ownFlags = new Command('audit')
  .description('find what keeps attention from the main action of pages, and write a report')
  .argument('<page|image...>', "also folders, sitemaps, and a Storybook's address or index.json")
  .option('--action <selector|label>', 'the main action; by default it is inferred')
  .option(
    '--limit <count>',
    'the most pages to take from one folder, sitemap or Storybook',
    Number,
    AUDIT_DEFAULTS.limit,
  )
  .option('--out <folder>', `where to write ${AUDIT_REPORT}`, 'saliency-out')
  .option('--json', 'print the result as JSON');

export const auditCommand = addEngineFlags(addModelFlags(addPageFlags(ownFlags, viewports))).action(run);

interface Flags extends Omit<PageFlags, 'viewport'> {
  viewport: string[];
  json?: boolean;
}

async function run(inputs: string[], { viewport: viewports, ...flags }: Flags, command: Command): Promise<void> {
  const options = optionsFrom(command);
  const { audit } = await import('../../../api/audit/audit');
  const result = await withServices(command, (services) =>
    audit(services, { ...flags, inputs, viewports }, options, terminalHooks()),
  ).finally(() => show(''));

  const { findings, pages, notes, report } = result;
  const errors = new Set(pages.flatMap(({ error }) => error ?? []));
  for (const error of errors) console.error(`saliency: ${error}`);
  if (errors.size) process.exitCode = 2;
  if (flags.json) return console.log(JSON.stringify(result));
  for (const [index, finding] of findings.slice(0, FINDINGS_SHOWN).entries()) console.log(textOf(finding, index + 1));
  if (findings.length > FINDINGS_SHOWN) console.log(`The report has ${findings.length - FINDINGS_SHOWN} more.\n`);
  const pageNotes = pages.flatMap(({ name, views }) =>
    views.flatMap((view) => view.notes.map((note) => `${name}: ${note}`)),
  );
  console.log([...new Set(pageNotes), ...notes, summarizeAudit(result), `Wrote ${report}`].join('\n'));
}

function textOf({ title, page, viewports, message, advice, source }: Finding, number: number): string {
  const where = viewports.length ? `${page} (${viewports.join(', ')})` : page;
  const line = source ? [`${relative('.', source.file)}:${source.line}`] : [];
  return `${[`${String(number).padStart(2)}. ${title}`, where, message, advice, ...line].join('\n    ')}\n`;
}
