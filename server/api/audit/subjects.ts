import { pathToFileURL } from 'node:url';
import type { AuditRequest } from '../../../common/advice/audit';
import type { Hooks } from '../../../common/attention/analysis';
import { SaliencyError } from '../../../common/base/errors';
import type { Options } from '../../../common/models/options';
import { pageName } from '../../../common/pages/addresses';
import type { PageRequest } from '../../../common/pages/types';
import { savedRegions } from '../../base/saved-regions';
import { openPicture, readImage } from '../../images/picture';
import { analyze } from '../analyze';
import { analyzeCapture } from '../page';
import type { Services } from '../services';
import { findSource } from '../source';
import type { Subject } from './inputs/subject';
import { observe } from './observe';
import type { IllustratedFinding, IllustratedPage } from './report/pictures';
import { review } from './review';
import { shownAction, type Action } from './rules/scene';
import { itemsOfRegions, sceneOfImage, sceneOfPage } from './scenes';

export interface Auditor {
  services: Services;
  /** Its viewports are ordered from the widest. */
  request: AuditRequest & { viewports: string[] };
  options?: Partial<Options>;
  hooks: Hooks;
}

/** A fault of this page or image ends only its own audit. Missing weights or a missing browser would fail all alike. */
export async function auditSubject(subject: Subject, auditor: Auditor): Promise<IllustratedPage> {
  const result: IllustratedPage = { name: subject.name, views: [], findings: [] };
  if ('error' in subject) return { ...result, error: subject.error };
  try {
    await ('page' in subject ? auditPage(subject.page, result, auditor) : auditImage(subject.image, result, auditor));
    return result;
  } catch (error) {
    if (!(error instanceof SaliencyError) || error.kind === 'weights' || error.kind === 'setup') throw error;
    const given = 'page' in subject ? pageName(subject.page) : subject.image;
    return { ...result, error: error.message.replace(given, () => subject.name) };
  }
}

async function auditImage(path: string, result: IllustratedPage, { services, request, options, hooks }: Auditor) {
  const file = await readImage(path);
  const analysis = await analyze(services, file, options, hooks);
  const picture = await openPicture(file, analysis.background);
  const regions = itemsOfRegions(analysis, await savedRegions(path));
  const scene = await sceneOfImage(picture, analysis, regions, request.action);
  const { findings, ...view } = await review({ name: result.name, picture, scene, regions });
  result.views.push(view);
  result.findings.push(...findings);
}

async function auditPage(page: string, result: IllustratedPage, { services, request, options, hooks }: Auditor) {
  let wider: Action | undefined;
  for (const viewport of request.viewports) {
    const visit = { ...request, page, viewport };
    const observation = await observe(services, visit, { name: request.action, wider: wider?.control }, hooks);
    const { snapshot, scrolled } = observation;
    const analysis = await analyzeCapture(services, snapshot, options, hooks);
    const picture = await openPicture({ name: result.name, bytes: snapshot.png }, analysis.background);
    const scene = { ...(await sceneOfPage(picture, analysis, observation)), wider };
    wider ??= shownAction(scene);

    const { findings, view, screenfuls } = await review({ name: result.name, viewport, picture, scene, scrolled });
    const notes = view.notes.map((note) => withoutFolders(note, request.roots));
    result.views.push({ view: { ...view, notes }, screenfuls });
    result.title ||= snapshot.title;
    for (const found of findings) {
      const earlier = result.findings.find(({ finding }) => finding.rule === found.finding.rule);
      if (earlier) earlier.finding.viewports.push(viewport);
      else result.findings.push(await withSource(found, services, visit, hooks));
    }
  }
}

/** A shape is no listed element, so the capture has not looked for its source. */
async function withSource(found: IllustratedFinding, services: Services, request: PageRequest, hooks: Hooks) {
  const [culprit] = found.finding.culprits;
  if (culprit.kind !== 'shape' || !culprit.selector) return found;
  try {
    const { source, usedAt } = await findSource(services, { request, selector: culprit.selector }, hooks);
    return { ...found, finding: { ...found.finding, source, usedAt } };
  } catch (error) {
    // The page is loaded again, and may differ. The finding stands without its line.
    if (error instanceof SaliencyError) return found;
    throw error;
  }
}

function withoutFolders(note: string, roots = [process.cwd()]): string {
  return roots.reduce((text, root) => text.replaceAll(`${pathToFileURL(root).href}/`, ''), note);
}
