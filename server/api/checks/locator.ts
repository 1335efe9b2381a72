import type { Locator } from '@playwright/test';
import type { Reading, Unread } from '../../../common/checks/limits';
import type { Box } from '../../../common/geometry/types';
import type { Options } from '../../../common/models/options';
import { optionsSchema } from '../../../common/models/schemas';
import { snapshotOf } from '../../capture/snapshot';
import { sharp } from '../../images/sharp';
import { analyzeCapture } from '../page';
import type { PageAnalysis } from '../../../common/attention/analysis';
import { render } from '../render';
import type { Services } from '../services';
import { readElement } from './readings';

export { wasCutByNavigation } from '../../capture/base/faults';

export interface Measured {
  analysis: PageAnalysis;
  reading: Reading | Unread;
  /** Of what `outranks` names. */
  rival?: Reading | Unread;
}

/** Measures an element in a page that the caller drives, and leaves the page scrolled as it was. */
export async function measureLocator(
  services: Services,
  locator: Locator,
  { fullPage, outranks, ...options }: Options & { fullPage: boolean; outranks?: string | Locator },
): Promise<Measured> {
  const snapshot = await snapshotOf(locator.page(), { fullPage, targets: outranks ? [locator, outranks] : [locator] });
  const analysis = await analyzeCapture(services, snapshot, optionsSchema.parse(options));
  const [reading, rival] = snapshot.targets.map((target) =>
    'fault' in target ? target : readElement(analysis, analysis.elements, target),
  );
  return { analysis, reading, rival };
}

export async function outlinedOverlay(analysis: PageAnalysis, box?: Box): Promise<Buffer> {
  const overlay = await render({ name: analysis.url, bytes: analysis.png }, analysis, 'overlay');
  if (!box) return overlay;
  const outline = (colour: string, thickness: number) =>
    `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" fill="none" stroke="${colour}" stroke-width="${thickness}"/>`;
  // SVG renderers stop at 32,767 pixels, and a page may be taller.
  const top = Math.round(Math.min(Math.max(box.y - 4, 0), analysis.height - 1));
  const height = Math.min(Math.ceil(box.height) + 8, analysis.height - top, 32_000);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 ${top} ${analysis.width} ${height}" width="${analysis.width}" height="${height}">${outline('#fff', 6)}${outline('#cf222e', 3)}</svg>`;
  return sharp(overlay)
    .composite([{ input: Buffer.from(svg), left: 0, top }])
    .png()
    .toBuffer();
}
