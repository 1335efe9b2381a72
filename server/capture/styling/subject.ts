import type { Frame, Page } from 'playwright-core';
import { findMatches, ifFrameAnswers } from '../elements/locate';
import type { Target } from '../elements/survey';
import { firstLayerOf } from './layers';
import type { Layout } from './layout';
import type { Look } from './look';
import type { PageStyle } from './palette';
import { narrowings } from './selectors';
import { sendTools } from './tools';

/** An element of a live page that is being restyled. Each method reads it as it is now. */
export interface Subject {
  /** A CSS selector for it, in whichever frame or shadow root it lies. */
  selector: string;
  /** The first cascade layer of the page, if it has any. */
  layer?: string;
  look(): Promise<Look>;
  layout(): Promise<Layout>;
  pageStyle(): Promise<PageStyle>;
}

/** `asked` is the selector that it was found by. Undefined if the element has left the page since then. */
export async function openSubject(page: Page, target: Target, asked: string): Promise<Subject | undefined> {
  const element = (await findMatches(page, target.selector)).at(0);
  const frame = await element?.ownerFrame();
  if (!element || !frame) return undefined;

  const tools = await sendTools(frame);
  const measure = await tools.evaluateHandle(
    (tools, element) => tools.watchLayout(() => tools.createStyleTree(tools), element),
    element,
  );
  return {
    selector: await leastShared(page, await element.evaluate(narrowings, { own: target.css, asked })),
    layer: await element.evaluate(firstLayerOf),
    look: () => tools.evaluate((tools, element) => tools.readLook(tools.createStyleTree(tools), element), element),
    // Playwright's own encoding of large results is many times slower than JSON.
    layout: async () => JSON.parse(await measure.evaluate((measure) => JSON.stringify(measure()))) as Layout,
    pageStyle: () =>
      tools.evaluate((tools, element) => tools.readPageStyle(tools.createStyleTree(tools), element), element),
  };
}

/** The first of the selectors that matches the fewest elements in all frames together. */
async function leastShared(page: Page, selectors: string[]): Promise<string> {
  const inFrame = async (frame: Frame) =>
    (await sendTools(frame)).evaluate(
      (tools, each) => tools.countMatches(tools.createStyleTree(tools), each),
      selectors,
    );
  // A frame that has not loaded has no address, and a script would wait for it.
  const loaded = page.frames().filter((frame) => frame.url());
  const counts = await Promise.all(loaded.map((frame) => ifFrameAnswers(inFrame(frame))));
  const totals = selectors.map((_, index) => counts.reduce((sum, each) => sum + (each?.[index] ?? 0), 0) || Infinity);
  return selectors[totals.indexOf(Math.min(...totals))];
}
