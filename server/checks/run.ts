import { dirname } from 'node:path';
import type { JsonDocument, Problem } from '../config/document';
import { readConfigText } from '../config/file';
import { parseConfig, type Parsed } from '../config/parse';
import type { Check, Config, Expectation } from '../config/schema';
import { SaliencyError } from '../errors';
import { pageName } from '../pages/address';
import type { Camera } from '../pages/camera';
import type { Analyze, Hooks } from '../saliency/types';
import { judge } from './limits';
import { read, type Subject } from './readings';
import { analyzeCheck, type Workbench } from './subjects';
import { LIMITS, type CheckResult, type Outcome } from './types';

export interface CheckRun {
  result: CheckResult;
  /** What was analysed, for the report's pictures. */
  subject?: Subject;
  baseline?: Subject;
}

/** `text` stands in for the file's own, as when an editor holds unsaved changes. */
export async function loadChecks(path: string, text?: string): Promise<Parsed<Config>> {
  return parseConfig(text ?? (await readConfigText(path)));
}

/** Runs the checks in order. A faulty image or page ends only its own check. */
export async function* runChecks(
  { path, config, document }: { path: string; config: Config; document: JsonDocument },
  analyze: Analyze,
  camera: Camera,
  hooks: Hooks = {},
): AsyncGenerator<CheckRun> {
  const bench = { config, folder: dirname(path), analyze, camera, hooks };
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
  const finish = (outcomes: Outcome[], notes: string[]) => ({
    name: nameOf(check),
    range: locate(check.page ? 'page' : 'image'),
    outcomes,
    notes,
    ms: performance.now() - started,
  });
  try {
    const { subject, baseline } = await analyzeCheck(check, bench);
    const outcomes = check.expect.flatMap((expectation, position) => {
      const target = targetOf(expectation);
      const reading = read(expectation, subject, baseline);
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
      subject,
      baseline,
      result: { ...finish(outcomes, subject.analysis.notes), model: subject.analysis.model },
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
