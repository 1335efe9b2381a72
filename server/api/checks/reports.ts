import { dirname, join, resolve } from 'node:path';
import type { VNode } from 'preact';
import { SaliencyError } from '../../../common/base/errors';
import type { CheckResult } from '../../../common/checks/results';
import type { Config } from '../../../common/config/schema';
import { writeOutput } from '../../base/files';
import { pathIn } from './analyses';
import type { CheckRun } from './run';
import { reportHtml, reportSection } from './html';
import { junitXml } from './junit';

/** Gathers a run's results, and writes them as HTML and as JUnit XML. */
export class Reports {
  readonly results: CheckResult[] = [];
  private readonly sections: VNode[] = [];
  private readonly paths: string[];

  /** `file` is the configuration's path. */
  constructor(
    folder: string,
    private readonly file: string,
    { checks }: Config,
  ) {
    this.paths = ['saliency-report.html', 'saliency-junit.xml'].map((name) => join(folder, name));
    const inputs = [resolve(file), ...checks.flatMap(({ page }) => (page ? pathIn(dirname(file), page) : []))];
    const taken = this.paths.find((path) => inputs.includes(resolve(path)));
    if (taken) throw new SaliencyError('input', `${taken} is an input, so the report needs another folder`);
  }

  async add(run: CheckRun): Promise<void> {
    this.results.push(run.result);
    this.sections.push(await reportSection(run));
  }

  /** Answers with the paths. */
  async write(): Promise<string[]> {
    const texts = [reportHtml(this.results, this.sections, this.file), junitXml(this.results, this.file)];
    for (const [index, path] of this.paths.entries()) await writeOutput(path, texts[index]);
    return this.paths;
  }
}
