import type { Locator, Page } from 'playwright-core';

/** In a selector, this leads from a frame's element to the document in it. */
export const INTO_FRAME = ' >>> ';
const STEPS = /(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\.|(?!>>>).)+/gs;

/** Where a selector may match: one locator for each frame, the page's own first. */
export function locate(page: Page, selector: string): Locator[] {
  const [first = selector, ...inner] = selector.match(STEPS)?.map((step) => step.trim()) ?? [];
  return page
    .frames()
    .map((frame) => inner.reduce((outer, step) => outer.contentFrame().locator(step), frame.locator(first)));
}
