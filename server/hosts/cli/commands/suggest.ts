import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { elementWords, gainWords, payerWords, standingWords } from '../../../../common/advice/suggestion-words';
import type { Suggestion, SuggestionRequest, Suggestions } from '../../../../common/advice/suggestions';
import { printable } from '../../../../common/base/text';
import { pageKey } from '../../../../common/pages/addresses';
import { writeOutput } from '../../../base/files';
import { Outputs } from '../files/outputs';
import { addPageFlags, type PageFlags } from '../page-flags/page-flags';
import { addEngineFlags, addModelFlags, optionsFrom, withServices } from '../terminal/flags';
import { terminalHooks } from '../terminal/progress';

const command = new Command('suggest')
  .description('try changes of style that make an element stand out, and measure each')
  .argument('<url|file.html>')
  .argument('<selector>', 'the element')
  .option('--out <folder>', 'write a picture and a style sheet of each suggestion there')
  .option('--json', 'print JSON');

export const suggestCommand = addEngineFlags(addModelFlags(addPageFlags(command))).action(run);

/** The paths of the files of one version of the page. */
type Written = { picture?: string; sheet?: string };

async function run(page: string, selector: string, flags: PageFlags & { out?: string; json?: boolean }): Promise<void> {
  const options = optionsFrom(command);
  const request = { ...flags, page, selector };
  const { suggest } = await import('../../../api/suggest/suggest');
  const result = await withServices(command, (services) => suggest(services, request, options, terminalHooks()));
  const [before, ...written] = flags.out ? await write(flags.out, request, result) : [];

  const { target, suggestions, summary, notes } = result;
  if (flags.json) {
    const withPaths = (version: object, paths?: Written) => ({ ...version, png: undefined, ...paths });
    const listed = suggestions.map((each, index) => withPaths(each, written[index]));
    return console.log(JSON.stringify({ ...result, target: withPaths(target, before), suggestions: listed }));
  }
  const source = target.source ? ` (${target.source.file}:${target.source.line})` : '';
  console.log(
    [`${elementWords(target)}${source} has ${standingWords(target)}.`, summary, ...notes].map(printable).join('\n'),
  );
  for (const [index, each] of suggestions.entries()) {
    const lines = [each.title, ...linesOf(result, each, written[index])];
    console.log(`\n${index + 1}. ${lines.map(printable).join('\n   ')}`);
  }
  if (before) console.log(`\nThe page as it is: ${before.picture}`);
  else if (suggestions.length) console.log('\nAdd --out <folder> for a picture and a style sheet of each.');
}

function linesOf({ target }: Suggestions, suggestion: Suggestion, written?: Written): string[] {
  return [
    gainWords(target, suggestion),
    ...(suggestion.rival ? [`The rival is ${elementWords(suggestion.rival)}.`] : []),
    payerWords(suggestion),
    ...(written ? [`Wrote ${written.picture} and ${written.sheet}`] : []),
    ...suggestion.css.trimEnd().split('\n'),
  ];
}

/** The page as it is comes first. */
async function write(folder: string, request: SuggestionRequest, result: Suggestions): Promise<Written[]> {
  const { page, selector, viewport, colorScheme, fullPage } = request;
  const kinds = ['before', 'suggestion-1', 'suggestion-2', 'suggestion-3'];
  const output = new Outputs(folder, [page]).claim([pageKey(page), selector, viewport, colorScheme, fullPage].join(), {
    stem: selector.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'element',
    kinds,
  });
  const written: Written[] = [{ picture: await output.write(kinds[0], result.target.png) }];
  for (const { png, css } of result.suggestions) {
    const picture = await output.write(kinds[written.length], png);
    // People edit a style sheet and keep it. Named by its content, it is never replaced by a different suggestion.
    const sheet = picture.replace(/png$/, `${createHash('sha256').update(css).digest('hex').slice(0, 6)}.css`);
    if (!existsSync(sheet)) await writeOutput(sheet, css);
    written.push({ picture, sheet });
  }
  return written;
}
