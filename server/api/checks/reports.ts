import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { resolve } from 'pathe';
import { SaliencyError } from '../../../common/base/errors';
import type { CheckResult } from '../../../common/checks/results';
import { causeOf, writeOutput } from '../../base/files';
import { HtmlReport } from './html-report';
import { junitXml } from './junit';
import { summaryMarkdown } from './markdown';
import type { CheckRun } from './run';

const NAMES = ['saliency-report.html', 'saliency-junit.xml', 'saliency-summary.md'];

/** Gathers a run's results, and writes them as HTML, JUnit XML and Markdown. */
export class Reports {
  private readonly results: CheckResult[] = [];
  private readonly report = new HtmlReport();

  /** `file` is the configuration's path. */
  private constructor(
    private readonly paths: string[],
    private readonly file: string,
  ) {}

  /** Removes the last run's reports at once, so that no way of stopping leaves them to be taken for this one's. */
  static async begin(folder: string, file: string, checked: string[]): Promise<Reports> {
    const paths = NAMES.map((name) => join(folder, name));
    const inputs = new Set([file, ...checked].map((path) => resolve(path)));
    const taken = paths.find((path) => inputs.has(resolve(path)));
    for (const path of paths.filter((path) => !inputs.has(resolve(path)))) {
      await rm(path, { force: true }).catch((cause: unknown) => {
        throw new SaliencyError('input', `${path} could not be written: ${causeOf(cause)}`, { cause });
      });
    }
    if (taken) throw new SaliencyError('input', `${taken} is an input, so the report needs another folder`);
    return new Reports(paths, file);
  }

  async add(run: CheckRun): Promise<void> {
    await this.report.add(run);
    this.results.push(run.result);
  }

  /** Answers with the paths. */
  async write(): Promise<string[]> {
    const { results, report, file } = this;
    const texts = [report.html(file), junitXml(results, file), summaryMarkdown(results, file)];
    for (const [index, path] of this.paths.entries()) await writeOutput(path, texts[index]);
    return this.paths;
  }
}
