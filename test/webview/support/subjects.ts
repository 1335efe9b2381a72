import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS, type Options } from '../../../common/models/options';
import type { PageRequest } from '../../../common/pages/types';
import type { ViewState } from '../../../common/protocol/view';
import { analyze } from '../../../server/api/analyze';
import { analyzePage } from '../../../server/api/page';
import { createServices } from '../../../server/api/services';
import { packagePath } from '../../../server/base/paths';
import { serveTemplate } from '../../support/templates';

/** What the extension would send for an image, a pair of images or a page, with real analyses. */

export const services = createServices({ ...DEFAULT_SETTINGS, device: 'cpu' });

export const LANDING_PNG = readFileSync(packagePath('samples', 'landing.png'));
export const LANDING = { page: packagePath('samples', 'landing.html') };
export const LOUD_BUTTON = 'a#start { background: #c2410c; color: #fff; font-size: 20px; padding: 14px 28px }';

type Shown = Pick<ViewState, 'subject' | 'pictures' | 'analyses'>;

export async function images(files: Record<string, Uint8Array>, options?: Partial<Options>): Promise<Shown> {
  const pictures = Object.entries(files).map(([label, bytes]) => ({ label, bytes }));
  const [first, second] = pictures.map(({ label }) => `file:///${label}`);
  return {
    subject: second ? { kind: 'comparison', before: first, after: second } : { kind: 'image', uri: first },
    pictures,
    analyses: await Promise.all(pictures.map(({ label, bytes }) => analyze(services, { name: label, bytes }, options))),
  };
}

/** With two requests, the first is the capture before. */
export async function page(...requests: PageRequest[]): Promise<Shown> {
  const analyses = [];
  for (const request of requests) analyses.push(await analyzePage(services, request));
  return {
    subject: { kind: 'page', request: requests[0] },
    pictures: analyses.map(({ url, png }) => ({ label: url, bytes: png, capture: { url, notes: [] } })),
    analyses: analyses.map(({ png, ...analysis }) => analysis),
  };
}

/** The first page of a site that others built. */
export async function template(
  name: Parameters<typeof serveTemplate>[0],
  request?: Partial<PageRequest>,
): Promise<Shown> {
  const site = await serveTemplate(name);
  return page({ page: site.url, ...request }).finally(site.close);
}
