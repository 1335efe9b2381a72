import type { Hooks } from '../../../common/attention/analysis';
import { SaliencyError } from '../../../common/base/errors';
import type { CheckResult } from '../../../common/checks/results';
import { ConfigError } from '../../../common/config/parse';
import type { CheckParams, CheckResponse } from '../../../common/protocol/daemon-pages';
import { loadChecks, problemsOf, runChecks } from './run';
import { Services } from '../services';

export interface ChecksToRun extends CheckParams {
  /** A folder for the HTML report and the JUnit XML. Without it, nothing is written. */
  out?: string;
  /** Gets each check's result as soon as it is known. */
  onResult?: (result: CheckResult) => void;
}

/** Runs a configuration's checks. A configuration that is at fault gives its problems and no results. */
export async function check(
  services: Services,
  { path, text, browser, out, onResult }: ChecksToRun,
  hooks?: Hooks,
): Promise<CheckResponse & { reports: string[] }> {
  const { config, document, problems } = await loadChecks(path, text);
  if (!config?.checks.length) return { results: [], problems, reports: [] };
  const reports = out ? new (await import('./reports')).Reports(out, path, config) : undefined;
  const results: CheckResult[] = [];
  for await (const run of runChecks(services, { path, config, document, browser }, hooks)) {
    results.push(run.result);
    onResult?.(run.result);
    await reports?.add(run);
  }
  return { results, problems: results.flatMap(problemsOf), reports: (await reports?.write()) ?? [] };
}

/** The same for a program that must not pass without having checked: a faulty or empty configuration is an error. */
export async function checkOrThrow(services: Services, request: ChecksToRun, hooks?: Hooks) {
  const response = await check(services, request, hooks);
  if (response.results.length) return response;
  throw response.problems.length
    ? new ConfigError(response.problems, request.path)
    : new SaliencyError('input', `${request.path}: there are no "checks" to run`);
}
