import { resolve } from 'pathe';
import type { Hooks } from '../../../common/attention/analysis';
import { messageOf, SaliencyError } from '../../../common/base/errors';
import { noted } from '../../../common/base/notes';
import type { CheckOptions, CheckResult } from '../../../common/checks/results';
import { problemsOf } from '../../../common/checks/summary';
import { FILE_START, type Problem } from '../../../common/base/problems';
import { ConfigError, parseConfig } from '../../../common/config/parse';
import type { Config } from '../../../common/config/schema';
import type { CheckParams, CheckResponse } from '../../../common/protocol/daemon-pages';
import { readConfigText } from '../../base/config-text';
import type { Services } from '../services';
import { filesOf } from './files';
import type { Reports } from './reports';
import { runChecks } from './run';

export type ChecksToRun = CheckParams & CheckOptions;

const NO_CHECKS = 'there are no "checks" to run';

/** Runs a configuration's checks. A configuration that is at fault gives its problems and no results. */
export async function check(
  services: Services,
  request: ChecksToRun,
  hooks?: Hooks,
): Promise<CheckResponse & { reports: string[] }> {
  const text =
    request.text ??
    (await readConfigText(request.path).catch(async (error: unknown) => {
      await beginReports(request);
      throw error;
    }));
  const { config, document, problems } = parseConfig(text);
  const reports = await beginReports(request, config);
  if (!config?.checks.length) {
    const faults = config ? [{ message: NO_CHECKS, range: FILE_START }] : problems;
    return { results: [], problems, reports: await endInError(reports, request.path, faults) };
  }

  const results: CheckResult[] = [];
  try {
    for await (const run of runChecks({ ...request, services, path: resolve(request.path), config, document }, hooks)) {
      results.push(run.result);
      request.onResult?.(run.result);
      await reports?.add(run);
    }
  } catch (error) {
    const stop = { message: `The run stopped early: ${messageOf(error)}`, range: FILE_START };
    await endInError(reports, request.path, [stop]).catch(() => undefined);
    throw error;
  }
  return { results, problems: results.flatMap(problemsOf), reports: (await reports?.write()) ?? [] };
}

/** The same for a program that must not pass without having checked: a faulty or empty configuration is an error. */
export async function checkOrThrow(services: Services, request: ChecksToRun, hooks?: Hooks) {
  const response = await check(services, request, hooks);
  if (response.results.length) return response;
  throw response.problems.length
    ? new ConfigError(response.problems, request.path)
    : new SaliencyError('input', `${request.path}: ${NO_CHECKS}`);
}

async function beginReports({ out, path }: ChecksToRun, config?: Config): Promise<Reports | undefined> {
  return out ? (await import('./reports')).Reports.begin(out, path, config ? filesOf(config, path) : []) : undefined;
}

/** A build server that reads only the reports must see a failure too. */
async function endInError(reports: Reports | undefined, name: string, faults: Problem[]): Promise<string[]> {
  for (const { message, range } of faults) {
    await reports?.add({ result: { name, error: message, range, outcomes: [], ms: 0, ...noted([]) } });
  }
  return (await reports?.write()) ?? [];
}
