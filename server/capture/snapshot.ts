import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle, Locator, Page } from 'playwright-core';
import { messageOf } from '../../common/base/errors';
import { noted, type Note } from '../../common/base/notes';
import type { Capture } from '../../common/pages/types';
import { firstLine } from './browser';
import type { Target } from './in-page/survey';
import { sendTools } from './in-page/tools';

export type { Target };

export interface Snapshot extends Capture {
  /** For each locator, the one element that it means, or why there is none. */
  targets: (Target | { fault: string })[];
}

const TALLEST_PAGE = 40_000;
const CUT_SHORT: Note = { kind: 'cut-short', message: `Only the first ${TALLEST_PAGE} pixels were captured.` };
const ASSETS_MS = 10_000;
const FRAME_MS = 500;

/** Whether a step failed only because the page moved on to another. */
export function wasCutByNavigation(error: unknown): boolean {
  return /context was destroyed|Cannot find context|evaluated only in the context|Unable to (adopt|capture)/i.test(
    messageOf(error),
  );
}

/** Waits for fonts and pictures. With `fullPage` it first scrolls through the page, and ends at the top. */
export async function settlePage(page: Page, fullPage: boolean): Promise<Note[]> {
  // The limits are kept here, since a test's fake clock may have stopped the page's timers and frames.
  const within = (ms: number, work: Promise<unknown>) =>
    Promise.race([work.then(() => true), sleep(ms, false, { ref: false })]);
  if (fullPage) {
    // Pages load and reveal their lower parts only when these come into view. The end of an endless page moves away.
    const [step, end] = await page.evaluate(() => [innerHeight, document.documentElement.scrollHeight]);
    const stops = Array.from({ length: Math.ceil(Math.min(end, TALLEST_PAGE) / step) }, (_, index) => index * step);
    for (const top of [...stops, 0]) await within(FRAME_MS, page.evaluate(scrollAndDraw, top));
  }
  const tools = await sendTools(page.mainFrame());
  const loading = tools.evaluate((tools, fullPage) => tools.loadAssets(tools, fullPage), fullPage);
  return (await within(ASSETS_MS, loading))
    ? []
    : [{ kind: 'slow-assets', message: `Some fonts or pictures had not loaded after ${ASSETS_MS / 1000} s.` }];
}

/** Runs in the page. Observers hear of a scroll only after the next frame. */
async function scrollAndDraw(top: number): Promise<void> {
  scrollTo({ top, left: 0, behavior: 'instant' });
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** The screenshot and the elements of a settled page, at one moment. */
export async function takeSnapshot(page: Page, fullPage: boolean, locators: Locator[] = []): Promise<Snapshot> {
  const matches = await Promise.all(locators.map(findAll));
  const tools = await sendTools(page.mainFrame());
  const frozen = await tools.evaluateHandle((tools) => tools.freeze(tools));
  try {
    const view = await page.evaluate(() => ({
      title: document.title,
      width: innerWidth,
      height: innerHeight,
      pageHeight: Math.max(innerHeight, document.scrollingElement?.scrollHeight ?? 0),
      zoom: visualViewport!.scale,
    }));
    // An emulated phone zooms out on a page that is too wide for it. A full page is captured without that zoom.
    const zoom = fullPage ? 1 : view.zoom;
    const area = { width: view.width, height: fullPage ? Math.min(view.pageHeight, TALLEST_PAGE) : view.height };
    const png = await page.screenshot({ fullPage, clip: fullPage ? { x: 0, y: 0, ...area } : undefined, scale: 'css' });
    const handles = matches.flatMap((found) => ('fault' in found ? [] : found));
    const { elements, targets } = await tools.evaluate((tools, request) => tools.survey(tools, request), {
      area,
      zoom,
      targets: handles,
    });
    return {
      url: page.url(),
      title: view.title,
      png,
      width: Math.round(area.width * zoom),
      height: Math.round(area.height * zoom),
      screenHeight: Math.round(view.height * zoom),
      elements,
      targets: matches.map((found) => ('fault' in found ? found : choose(targets.splice(0, found.length)))),
      ...noted(fullPage && view.pageHeight > TALLEST_PAGE ? [CUT_SHORT] : []),
    };
  } finally {
    await frozen.evaluate((frozen) => frozen.resume());
  }
}

async function findAll(locator: Locator): Promise<ElementHandle<Element>[] | { fault: string }> {
  try {
    const handles = (await locator.elementHandles()) as ElementHandle<Element>[];
    const isFramed = handles.length > 0 && (await handles[0].ownerFrame())?.parentFrame();
    return isFramed ? { fault: 'lies inside a frame. Measure the frame, or open its page' } : handles;
  } catch (error) {
    return { fault: `cannot be looked up: ${firstLine(error)}` };
  }
}

/** Responsive pages often hold an element twice and show one. */
function choose(matches: Target[]): Snapshot['targets'][number] {
  const shown = matches.filter(({ parts }) => parts.length);
  if (shown.length > 1)
    return { fault: `matches ${shown.length} visible elements, such as ${shown[0].selector} and ${shown[1].selector}` };
  return shown[0] ?? matches[0] ?? { fault: 'matches nothing on the page' };
}
