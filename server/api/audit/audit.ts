import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import pMap from 'p-map';
import {
  AUDIT_REPORT,
  count,
  isPlainImage,
  RULES,
  type Audit,
  type AuditRequest,
  type Finding,
} from '../../../common/advice/audit';
import { auditRequestSchema } from '../../../common/advice/audit-schema';
import type { Hooks } from '../../../common/attention/analysis';
import { SaliencyError } from '../../../common/base/errors';
import { validate } from '../../../common/base/validate';
import type { Options } from '../../../common/models/options';
import { viewportSize } from '../../../common/pages/settings';
import { writeOutput } from '../../base/files';
import { readFiles } from '../../capture/inputs';
import { warm } from '../analyze';
import type { Services } from '../services';
import { listSubjects } from './inputs/inputs';
import type { Subject } from './inputs/subject';
import type { IllustratedPage } from './report/pictures';
import { auditHtml } from './report/report';
import { auditSubject, type Auditor } from './subjects';

/** A page spends much of its time waiting, so more are open than there are cores. Each costs memory, hence the bound. */
const PAGES_AT_ONCE = Math.min(8, availableParallelism() + 2);

/** Audits pages and images, and with `out` writes the report. One that fails is listed with its error. */
export async function audit(
  services: Services,
  given: AuditRequest,
  options?: Partial<Options>,
  hooks: Hooks = {},
): Promise<Audit> {
  const request = validate(auditRequestSchema, given, 'Bad audit');
  const report = request.out && join(request.out, AUDIT_REPORT);
  if (report) await prepare(report, request.inputs);
  const viewports = [...new Set(request.viewports)].sort((a, b) => viewportSize(b).width - viewportSize(a).width);
  // A fault in these files would strike every page.
  const { storageState } = await readFiles(request, services);
  const { subjects, notes, close } = await listSubjects({ ...request, storageState }, hooks.signal);
  const pages = await auditAll(subjects, { services, request: { ...request, viewports }, options, hooks }).finally(
    close,
  );

  for (const page of pages) page.findings.sort((a, b) => byWorst(a.finding, b.finding));
  const result: Audit = {
    findings: pages.flatMap(({ findings }) => findings.map(({ finding }) => finding)).sort(byWorst),
    pages: pages.map(({ name, title, error, views }) => ({ name, title, error, views: views.map(({ view }) => view) })),
    notes: [...notes, ...unmatched(request.action, pages), ...unjudged(pages)],
  };
  if (!report) return result;
  await writeOutput(report, auditHtml(result, pages, request.roots));
  return { ...result, report };
}

/** A report that cannot be written is refused before the work, and an earlier one cannot be taken for this one. */
async function prepare(report: string, inputs: string[]): Promise<void> {
  if (inputs.some((input) => resolve(input) === resolve(report))) {
    throw new SaliencyError('input', `${report} is an input, so the report needs another folder`);
  }
  await writeOutput(report, '');
  await rm(report);
}

async function auditAll(subjects: Subject[], auditor: Auditor): Promise<IllustratedPage[]> {
  const { services, options } = auditor;
  const { signal, onProgress } = auditor.hooks;
  const stop = new AbortController();
  const hooks = { onProgress, signal: AbortSignal.any([stop.signal, ...(signal ? [signal] : [])]) };
  let done = 0;
  const report = () =>
    subjects.length > 1 &&
    onProgress?.({ message: `Audited ${done} of ${subjects.length}`, fraction: done / subjects.length });
  const auditOne = async (subject: Subject) => {
    const page = await auditSubject(subject, { ...auditor, hooks });
    done++;
    report();
    return page;
  };

  report();
  // The model loads while the browser starts.
  const loading = subjects.some((subject) => 'page' in subject) && warm(services, options, hooks);
  try {
    return (await Promise.all([pMap(subjects, auditOne, { concurrency: PAGES_AT_ONCE }), loading]))[0];
  } finally {
    stop.abort();
  }
}

/** By rule, then by how many viewports have it, then by how little attention the main action is left with. */
function byWorst(a: Finding, b: Finding): number {
  const rules = Object.keys(RULES);
  const shareOf = ({ action, culprits }: Finding) => (action ?? culprits[0]).share;
  return (
    rules.indexOf(a.rule) - rules.indexOf(b.rule) || b.viewports.length - a.viewports.length || shareOf(a) - shareOf(b)
  );
}

function unmatched(action: string | undefined, pages: IllustratedPage[]): string[] {
  const without = pages.filter(({ views }) => views.length && !views.some(({ view }) => view.action?.named));
  if (!action || !without.length) return [];
  return [
    `Nothing that shows on ${listed(without, 'page')} is named “${action}”, so the main action was inferred there.`,
  ];
}

function unjudged(pages: IllustratedPage[]): string[] {
  const plain = pages.filter(({ views }) => views.some(({ view }) => isPlainImage(view)));
  if (!plain.length) return [];
  return [
    `No rule could judge ${listed(plain, 'image')}: an image does not say what its main action is. Save a region named “Main action” on it.`,
  ];
}

function listed(pages: IllustratedPage[], noun: string): string {
  return pages.length > 3 ? count(pages.length, noun) : pages.map(({ name }) => name).join(', ');
}
