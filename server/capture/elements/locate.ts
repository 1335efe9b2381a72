import type { ElementHandle, Frame, Locator, Page } from 'playwright-core';
import { setTimeout as sleep } from 'node:timers/promises';

/** In a selector, this leads from a frame's element to the document in it. */
export const INTO_FRAME = ' >>> ';
/** Quoted and escaped text is matched only to be passed over. */
const BREAKS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\.|\s*(>>>)\s*/gs;
const FRAME_MS = 5000;

export type Handle = ElementHandle<Element>;

/** Where a selector may match: one locator for each frame, the page's own first. */
export function locate(page: Page, selector: string): Locator[] {
  return page
    .frames()
    .filter(hasDocument)
    .map((frame) => locateIn(frame, selector));
}

/** The matches in the page itself. Only where it has none, those in its frames, and then in theirs. */
export async function findMatches(page: Page, selector: string): Promise<Handle[]> {
  const matchesIn = (frame: Frame) => locateIn(frame, selector).elementHandles() as Promise<Handle[]>;
  let matches = await matchesIn(page.mainFrame());
  for (let level = framesIn(page.mainFrame()); !matches.length && level.length; level = level.flatMap(framesIn)) {
    const found = await Promise.all(level.map((frame) => ifFrameAnswers(matchesIn(frame))));
    matches = found.flatMap((handles) => handles ?? []);
  }
  return matches;
}

export const framesIn = (frame: Frame) => frame.childFrames().filter(hasDocument);

/** A frame that hangs or goes away, as an advertisement may, must not fail the capture of the page around it. */
export function ifFrameAnswers<T>(work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work.catch(() => undefined), sleep(FRAME_MS, undefined, { ref: false })]);
}

/** A lazy frame has none until it comes into view, and every call to it would wait for one. */
const hasDocument = (frame: Frame) => frame.url() !== '';

function locateIn(frame: Frame, selector: string): Locator {
  const [first, ...inner] = selector.replace(BREAKS, (text, isBreak) => (isBreak ? '\0' : text)).split('\0');
  return inner.reduce((outer, step) => outer.contentFrame().locator(step), frame.locator(first));
}
