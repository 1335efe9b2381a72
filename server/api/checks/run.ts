import { dirname, join } from 'pathe';
import type { Hooks } from '../../../common/attention/analysis';
import { SaliencyError } from '../../../common/base/errors';
import { groupBy } from '../../../common/base/maps';
import { noted, notesOf, type Noted } from '../../../common/base/notes';
import type { CheckResult } from '../../../common/checks/results';
import { casesOf, type Case } from '../../../common/config/cases';
import type { JsonDocument } from '../../../common/config/document';
import { RegionFile } from '../../../common/config/region-file';
import type { Config } from '../../../common/config/schema';
import { pageName } from '../../../common/pages/addresses';
import { configOpener } from '../../base/saved-regions';
import { Analyses } from './analyses';
import { BaselineWriter } from './baselines';
import { outcomesOf } from './outcomes';
import type { Analyzed, Baseline } from './readings';
import { sourceKey, type Context } from './sources';

export interface CheckRun {
  result: CheckResult;
  /** What was analysed, for the report's pictures. */
  analyzed?: Analyzed;
  baseline?: Baseline;
}

interface Plan extends Context {
  config: Config;
  document: JsonDocument;
  updateBaselines?: boolean;
}

/** Runs the checks in order, each at each of its viewports. A faulty image or page ends only its own checks. */
export async function* runChecks(plan: Plan, hooks: Hooks = {}): AsyncGenerator<CheckRun> {
  const { path, config, document } = plan;
  const context = { ...plan, hooks, signal: hooks.signal, open: configOpener(new RegionFile(path, document.text)) };
  const cases = casesOf(config, path);
  const keys = new Map(cases.map((item) => [item, sourceKey(item, context)]));
  const groups = groupBy(cases, (item) => keys.get(item)!);
  const shared = new Map([...groups].map(([key, group]) => [key, new Analyses(group, context)]));
  const writer = plan.updateBaselines ? new BaselineWriter(path, keys) : undefined;
  try {
    for (const [item, key] of keys) {
      hooks.signal?.throwIfAborted();
      const analyses = shared.get(key)!;
      // A picture is held only until its last check.
      if (analyses.cases.at(-1) === item) shared.delete(key);
      yield await runCase(item, plan, analyses, writer);
    }
  } finally {
    await writer?.saveRegions();
  }
}

async function runCase(
  item: Case,
  { document, path: config }: Plan,
  analyses: Analyses,
  writer?: BaselineWriter,
): Promise<CheckRun> {
  const started = performance.now();
  const { check, index, name, owner, baseline: path } = item;
  const locate = (...keys: (string | number)[]) => document.locate(['checks', index, ...keys]);
  const result = { name, viewport: owner.viewport, range: locate(check.page ? 'page' : 'image'), outcomes: [] };
  let analyzed: Analyzed | undefined;
  const finish = (findings: Partial<CheckResult>): CheckResult => ({
    ...result,
    ...noted(analyzed ? notesOf(analyzed.analysis) : []),
    model: analyzed?.analysis.model,
    ...findings,
    ms: performance.now() - started,
  });
  try {
    analyzed = await analyses.of(item);
    refuseWrongPage(item, analyzed.analysis);
    if (path) await writer?.write(item, path, analyzed);
    const run = { analyzed, baseline: path ? await analyses.baselineOf(item, path, Boolean(writer)) : undefined };
    const outcomes = check.expect.flatMap((expectation, position) =>
      outcomesOf(expectation, run, (limit) => locate('expect', position, limit)),
    );
    return { ...run, result: finish({ outcomes, updated: writer && path }) };
  } catch (error) {
    // Missing weights would fail every check alike.
    if (!(error instanceof SaliencyError) || error.kind === 'weights') throw error;
    return { analyzed, result: finish({ error: asWritten(error.message, config) }) };
  }
}

/** The limits could hold on a sign-in page or on bare HTML, which is not what the check is about. */
function refuseWrongPage({ check }: Case, { noteKinds }: Noted): void {
  const refuse = (cause: string) => new SaliencyError('input', `${pageName(check.page!)}: ${cause}`);
  if (noteKinds.includes('redirect') && !check.allowRedirect) {
    throw refuse('redirected to another page. Sign in with "storageState", or set "allowRedirect" to check that page');
  }
  if (noteKinds.includes('missing-style')) throw refuse('one of its own style sheets failed to load');
}

/** A message opens with the file at fault. Reports are shared, so they name it from the configuration's folder. */
function asWritten(message: string, config: string): string {
  const folder = join(dirname(config), '/');
  return message.startsWith(folder) ? message.slice(folder.length) : message;
}
