import * as z from 'zod/mini';
import { SaliencyError } from '../../../../common/base/errors';
import { summarize, tally } from '../../../../common/checks/summary';
import type { Range } from '../../../../common/base/problems';
import { parseConfig } from '../../../../common/config/parse';
import { CONFIG_NAME } from '../../../../common/config/schema';
import { checkOrThrow } from '../../../api/checks/check';
import { filesOf } from '../../../api/checks/files';
import { readConfigText } from '../../../base/config-text';
import { lineOf } from '../parts/brief';
import { defineTool, text } from '../parts/tool';

const MOST_MISSES = 20;

export const check = defineTool({
  name: 'check',
  title: 'Run attention checks',
  description:
    "Runs the project's attention checks, such as that a button keeps a least share. It lists each miss with its " +
    'line in the configuration. Call it after a change to the look of a page. It writes no report and no baseline.',
  input: { config: z._default(text('The path of the configuration.'), CONFIG_NAME) },

  async run(input, { services, workspace, browser, hooks }) {
    const path = await workspace.file(input.config);
    const text = await readConfigText(path);
    const { config } = parseConfig(text);
    for (const file of config ? filesOf(config, path) : []) {
      if (!(await workspace.mayRead(file))) {
        throw new SaliencyError('input', `${input.config} names ${file}, which is outside the workspace`);
      }
    }
    const { results } = await checkOrThrow(services, { path, text, browser }, hooks);

    const at = ({ start }: Range) => lineOf({ file: path, line: start.line + 1 }, workspace);
    const misses = results.flatMap(({ name, error, range, outcomes }) => [
      ...(error ? [{ check: name, status: 'error', message: error, source: at(range) }] : []),
      ...outcomes
        .filter(({ status }) => status !== 'passed')
        .map(({ status, message, range }) => ({ check: name, status, message, source: at(range) })),
    ]);
    const { failed, error } = tally(results);
    const notes = [...new Set(results.flatMap(({ notes }) => notes))].slice(0, MOST_MISSES);
    return {
      data: { passed: !failed && !error, summary: summarize(results), misses: misses.slice(0, MOST_MISSES), notes },
    };
  },
});
