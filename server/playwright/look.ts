import type { Locator } from '@playwright/test';
import { readElement } from '../checks/readings';
import { render } from '../images/render';
import { sharp } from '../images/sharp';
import { createEngine, type SaliencyEngine } from '../index';
import { analyzeCapture, type PageAnalysis } from '../pages/analyze';
import { settlePage, takeSnapshot } from '../pages/snapshot';
import type { EngineSettings, Options } from '../saliency/choices';
import { optionsSchema } from '../saliency/options';
import type { Box } from '../saliency/types';

/** They stay warm for the life of the test's worker. */
const engines: Partial<Record<EngineSettings['device'], SaliencyEngine>> = {};

/** Measures an element in the test's own page, and leaves the page scrolled as it was. */
export async function look(
  locator: Locator,
  { fullPage, device, ...options }: Options & { fullPage: boolean; device: EngineSettings['device'] },
) {
  const page = locator.page();
  const position = await page.evaluate(() => ({ left: scrollX, top: scrollY }));
  const notes = await settlePage(page, fullPage);
  const snapshot = await takeSnapshot(page, fullPage, [locator]);
  if (fullPage) await page.evaluate((position) => scrollTo({ ...position, behavior: 'instant' }), position);

  const { analyze } = (engines[device] ??= createEngine({ device }));
  const analysis = await analyzeCapture(
    analyze,
    { ...snapshot, notes: [...notes, ...snapshot.notes] },
    optionsSchema.parse(options),
  );
  const [target] = snapshot.targets;
  return { analysis, reading: 'fault' in target ? target : readElement(analysis, analysis.elements, target) };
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
