import { resolve } from 'node:path';
import { regionsOf } from '../config/rules';
import type { Check, Config } from '../config/schema';
import { readImage } from '../images/picture';
import { analyzeCapture } from '../pages/analyze';
import type { Camera } from '../pages/camera';
import { readRecord, recordedElements } from '../pages/record';
import type { Options } from '../saliency/choices';
import { foldLike } from '../saliency/difference';
import { optionsSchema } from '../saliency/options';
import type { Analyze, Hooks } from '../saliency/types';
import type { PageSubject, Subject } from './readings';

export interface Workbench {
  config: Config;
  /** What the configuration's paths are relative to. */
  folder: string;
  analyze: Analyze;
  camera: Camera;
  hooks: Hooks;
}

/** A path as the configuration gives it, whichever system it was written on. */
export function pathIn(folder: string, path: string): string {
  return resolve(folder, path.replaceAll('\\', '/'));
}

/** Analyses a check's image or page, and its baseline with the same model and the same screenfuls. */
export async function analyzeCheck(check: Check, bench: Workbench): Promise<{ subject: Subject; baseline?: Subject }> {
  const options = { ...optionsSchema.parse(check), head: check.head && pathIn(bench.folder, check.head) };
  const subject = check.page
    ? await analyzePage(check, check.page, options, bench)
    : await analyzeImage(check.image!, options, bench);
  if (!check.baseline) return { subject };

  // Unlike a comparison, it leaves the subject as it is, so that a baseline cannot move the check's other limits.
  const same = { ...options, model: subject.analysis.model };
  let baseline = await analyzeImage(check.baseline, same, bench);
  const hasFold = check.page ?? [subject, baseline].some(({ analysis }) => analysis.screens.length > 1);
  const screenHeight = hasFold && foldLike(subject.analysis, baseline.analysis);
  if (screenHeight) baseline = await analyzeImage(check.baseline, { ...same, screenHeight }, bench);
  return {
    subject,
    baseline: { ...baseline, elements: recordedElements(await readRecord(baseline.source), baseline.analysis) },
  };
}

async function analyzeImage(
  image: string,
  options: Options,
  { config, folder, analyze, hooks }: Workbench,
): Promise<Subject> {
  const source = await readImage(pathIn(folder, image));
  return { source, analysis: await analyze(source, options, hooks), regions: regionsOf(config, image), elements: [] };
}

async function analyzePage(
  check: Check,
  page: string,
  options: Options,
  { folder, analyze, camera, hooks }: Workbench,
): Promise<PageSubject> {
  const selectors = check.expect.flatMap(({ selector }) => selector ?? []);
  const snapshot = await camera.capture(
    { ...check, page: page.replaceAll('\\', '/') },
    { selectors, folder, signal: hooks.signal },
  );
  const analysis = await analyzeCapture(analyze, snapshot, options, hooks);
  return {
    source: { name: snapshot.url, bytes: snapshot.png },
    analysis,
    regions: [],
    elements: analysis.elements,
    targets: new Map(selectors.map((selector, index) => [selector, snapshot.targets[index]])),
  };
}
