import type { ElementHandle, Frame, Page } from 'playwright-core';
import { locate } from '../elements/locate';
import type { Target } from '../elements/survey';
import { send } from '../in-page/send';
import { createTree } from '../in-page/tree';
import { watchLayout, type Layout } from './layout';
import { readLook, type Look } from './look';
import { readPageStyle, type PageStyle } from './palette';
import { countMatches, narrowings } from './selectors';

/** An element of a live page that is being restyled. Each method reads it as it is now. */
export interface Subject {
  /** A CSS selector for it, in whichever frame or shadow root it lies. */
  selector: string;
  look(): Promise<Look>;
  layout(): Promise<Layout>;
  pageStyle(): Promise<PageStyle>;
}

const sendTools = (frame: Frame) => send(frame, { countMatches, createTree, readLook, readPageStyle, watchLayout });

/** Undefined if the element has left the page since it was surveyed. */
export async function openSubject(page: Page, target: Target): Promise<Subject | undefined> {
  const found = await Promise.all(locate(page, target.selector).map((each) => each.elementHandles().catch(() => [])));
  const element = found.flat().at(0) as ElementHandle<Element> | undefined;
  const frame = await element?.ownerFrame();
  if (!element || !frame) return undefined;

  const tools = await sendTools(frame);
  const measure = await tools.evaluateHandle((tools, element) => tools.watchLayout(tools.createTree, element), element);
  return {
    selector: await leastShared(page, await element.evaluate(narrowings, target.css)),
    look: () => tools.evaluate((tools, element) => tools.readLook(tools.createTree(), element), element),
    layout: () => measure.evaluate((measure) => measure()),
    pageStyle: () => tools.evaluate((tools, element) => tools.readPageStyle(tools.createTree(), element), element),
  };
}

/** The first of the selectors that matches the fewest elements in all frames together. */
async function leastShared(page: Page, selectors: string[]): Promise<string> {
  const inFrame = async (frame: Frame) =>
    (await sendTools(frame)).evaluate((tools, each) => tools.countMatches(tools.createTree(), each), selectors);
  // A frame that has not loaded has no address, and a script would wait for it.
  const loaded = page.frames().filter((frame) => frame.url());
  const counts = await Promise.all(loaded.map((frame) => inFrame(frame).catch(() => undefined)));
  const totals = selectors.map((_, index) => counts.reduce((sum, each) => sum + (each?.[index] ?? 0), 0) || Infinity);
  return selectors[totals.indexOf(Math.min(...totals))];
}
