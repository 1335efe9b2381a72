import { dirname } from 'node:path';
import type { Hooks } from '../../../common/attention/analysis';
import { SaliencyError } from '../../../common/base/errors';
import { noted, notesOf, type Note } from '../../../common/base/notes';
import { judge } from '../../../common/checks/limits';
import type { CheckResult, Outcome } from '../../../common/checks/results';
import type { JsonDocument, Problem } from '../../../common/config/document';
import { parseConfig, type Parsed } from '../../../common/config/parse';
import { LIMITS, type Check, type Config, type Expectation } from '../../../common/config/schema';
import { pageName } from '../../../common/pages/addresses';
import { readConfigText } from '../../base/config-text';
import { Services } from '../services';
import { analyzeCheck, type Workbench } from './analyses';
import { read, type Analyzed, type Baseline } from './readings';

export interface CheckRun {
  result: CheckResult;
  /** What was analysed, for the report's pictures. */
  analyzed?: Analyzed;
  baseline?: Baseline;
}

/** `text` stands in for the file's own, as when an editor holds unsaved changes. */
export async function loadChecks(path: string, text?: string): Promise<Parsed<Config>> {
  return parseConfig(text ?? (await readConfigText(path)));
}

/** Runs the checks in order. A faulty image or page ends only its own check. */
export async function* runChecks(
  services: Services,
  { path, config, document, browser }: { path: string; config: Config; document: JsonDocument; browser?: string },
  hooks: Hooks = {},
): AsyncGenerator<CheckRun> {
  const bench = { config, folder: dirname(path), services, browser, hooks };
  for (const index of config.checks.keys()) yield await runCheck(index, document, bench);
}

/** Every miss and error, on its line of the configuration. */
export function problemsOf({ error, range, outcomes }: CheckResult): Problem[] {
  if (error) return [{ message: error, range }];
  return outcomes.filter(({ status }) => status !== 'passed').map(({ message, range }) => ({ message, range }));
}

async function runCheck(index: number, document: JsonDocument, bench: Workbench): Promise<CheckRun> {
  const started = performance.now();
  const check = bench.config.checks[index];
  const locate = (...path: (string | number)[]) => document.locate(['checks', index, ...path]);
  const finish = (outcomes: Outcome[], notes: Note[]) => ({
    name: nameOf(check),
    range: locate(check.page ? 'page' : 'image'),
    outcomes,
    ...noted(notes),
    ms: performance.now() - started,
  });
  try {
    const { analyzed, baseline } = await analyzeCheck(check, bench);
    const outcomes = check.expect.flatMap((expectation, position) => {
      const target = targetOf(expectation);
      const reading = read(expectation, analyzed, baseline);
      return LIMITS.flatMap((limit): Outcome[] => {
        const expected = expectation[limit];
        if (expected === undefined) return [];
        const verdict =
          'fault' in reading
            ? { status: 'error' as const, message: reading.fault }
            : { ...judge(limit, expected, reading), box: reading.box };
        return [
          {
            ...verdict,
            target,
            limit,
            expected,
            message: `${target} ${verdict.message}`,
            range: locate('expect', position, limit),
          },
        ];
      });
    });
    return {
      analyzed,
      baseline,
      result: { ...finish(outcomes, notesOf(analyzed.analysis)), model: analyzed.analysis.model },
    };
  } catch (error) {
    // Missing weights would fail every check alike.
    if (!(error instanceof SaliencyError) || error.kind === 'weights') throw error;
    return { result: { ...finish([], []), error: error.message } };
  }
}

function nameOf({ name, image, page, viewport, colorScheme, fullPage }: Check): string {
  const traits = [viewport, colorScheme === 'dark' && 'dark', fullPage && 'full page'].filter(Boolean);
  return name ?? image ?? `${pageName(page!)} (${traits.join(', ')})`;
}

function targetOf({ selector, region, box }: Expectation): string {
  return box ? `The ${box.width}×${box.height} box at ${box.x}, ${box.y}` : (selector ?? `"${region}"`);
}
