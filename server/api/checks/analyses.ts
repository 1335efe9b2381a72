import { resolve } from 'node:path';
import type { Hooks } from '../../../common/attention/analysis';
import { regionsOf } from '../../../common/config/rules';
import type { Check, Config } from '../../../common/config/schema';
import type { Options } from '../../../common/models/options';
import { optionsSchema } from '../../../common/models/schemas';
import { readImage } from '../../images/picture';
import { analyze } from '../analyze';
import { analyzePair } from '../compare';
import { analyzeCapture, capturePage } from '../page';
import { Services } from '../services';
import type { Analyzed, AnalyzedPage, Baseline } from './readings';

export interface Workbench {
  config: Config;
  /** What the configuration's paths are relative to. */
  folder: string;
  services: Services;
  /** The path of Chrome, Edge or Chromium. */
  browser?: string;
  hooks: Hooks;
}

/** A path as the configuration gives it, whichever system it was written on. */
export function pathIn(folder: string, path: string): string {
  return resolve(folder, path.replaceAll('\\', '/'));
}

/** Analyses a check's image or page. With a baseline, the two are also analysed as `compare` would. */
export async function analyzeCheck(
  check: Check,
  bench: Workbench,
): Promise<{ analyzed: Analyzed; baseline?: Baseline }> {
  const options = { ...optionsSchema.parse(check), head: check.head && pathIn(bench.folder, check.head) };
  const analyzed = check.page
    ? await analyzePage(check, check.page, options, bench)
    : await analyzeImage(check.image!, options, bench);
  if (!check.baseline) return { analyzed };

  const source = await readImage(pathIn(bench.folder, check.baseline));
  const pair = await analyzePair(bench.services, { before: source, after: analyzed.source }, options, bench.hooks);
  const regions = regionsOf(bench.config, check.baseline);
  return { analyzed, baseline: { source, analysis: pair.before, regions, after: pair.after } };
}

async function analyzeImage(
  image: string,
  options: Options,
  { config, folder, services, hooks }: Workbench,
): Promise<Analyzed> {
  const source = await readImage(pathIn(folder, image));
  return { source, analysis: await analyze(services, source, options, hooks), regions: regionsOf(config, image) };
}

async function analyzePage(
  check: Check,
  page: string,
  options: Options,
  { folder, services, browser, hooks }: Workbench,
): Promise<AnalyzedPage> {
  const selectors = check.expect.flatMap(({ selector }) => selector ?? []);
  const snapshot = await capturePage(
    services,
    { ...check, browser, page: page.replaceAll('\\', '/') },
    { selectors, folder, signal: hooks.signal },
  );
  const analysis = await analyzeCapture(services, snapshot, options, hooks);
  return {
    source: { name: snapshot.url, bytes: snapshot.png, record: snapshot },
    analysis,
    regions: [],
    elements: analysis.elements,
    targets: new Map(selectors.map((selector, index) => [selector, snapshot.targets[index]])),
  };
}
