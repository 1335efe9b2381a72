import type { Locator, Page } from 'playwright-core';
import type { Note } from '../../common/base/notes';
import { firstLine, wasCutByNavigation } from './base/faults';
import { ignore, within } from './base/waiting';
import { locate } from './elements/locate';

/** What the user asks to have done to a page before its capture. Each selector is looked for in frames too. */

const LOOK_MS = 100;
const CLICK_MS = 5000;

/** The first match, or undefined if there is none within the time. Frames may come and go meanwhile. */
export async function waitForMatch(page: Page, selector: string, ms: number, visible?: true): Promise<Locator | undefined> {
  const end = performance.now() + ms;
  for (; ; await page.waitForTimeout(LOOK_MS)) {
    const [own, ...framed] = locate(page, selector).map((locator) => locator.filter({ visible }).first());
    if (await own.count().catch(refuse(selector))) return own;
    for (const locator of framed) if (await within(LOOK_MS * 10, locator.count().catch(ignore))) return locator;
    if (performance.now() >= end) return undefined;
  }
}

/** The page is scrolled back afterwards, and the pointer leaves it, so that nothing looks hovered. */
export async function click(page: Page, selector: string): Promise<void> {
  const target = await waitForMatch(page, selector, CLICK_MS, true);
  if (!target) throw new Error(`there is nothing to click: ${selector} matches nothing that shows`);
  const [url, position] = [page.url(), await page.evaluate(() => ({ left: scrollX, top: scrollY }))];
  await target.click({ timeout: CLICK_MS }).catch((error: Error) => {
    if (error.name !== 'TimeoutError') throw error;
    throw new Error(`${selector} could not be clicked: it is covered, disabled or moving`);
  });
  await page.waitForLoadState('domcontentloaded');
  await page.mouse.move(-1, -1);
  if (page.url() === url) await page.evaluate((to) => scrollTo({ ...to, behavior: 'instant' }), position).catch(ignore);
}

/** Takes elements out of a page, and again whenever it is called, since a page may add them late. */
export class Hider {
  private readonly unmatched: Set<string>;

  constructor(
    private readonly page: Page,
    private readonly selectors: string[] = [],
  ) {
    this.unmatched = new Set(selectors);
  }

  get notes(): Note[] {
    return [...this.unmatched].map((selector) => ({ kind: 'nothing-hidden', message: `Nothing to hide matched ${selector}.` }));
  }

  /** Holds for elements that the page draws anew. It leaves out Playwright's own selectors, which are not CSS. */
  get css(): string {
    const plain = this.selectors.filter((selector) => !/^\w+=|>>|[{}]|\/[/*]/.test(selector));
    return plain.map((selector) => `:is(${selector}):not(#_#_#_) { display: none !important }`).join('\n');
  }

  async hide(): Promise<void> {
    for (const selector of this.selectors) {
      const [own, ...framed] = locate(this.page, selector).map((locator) => locator.evaluateAll(takeOut));
      const inFrames = framed.map((count) => within(CLICK_MS, count.catch(ignore)));
      if ((await Promise.all([own.catch(refuse(selector)), ...inFrames])).some(Boolean)) this.unmatched.delete(selector);
    }
  }
}

/** Runs in the page. */
function takeOut(elements: HTMLElement[]): number {
  for (const { style } of elements) style.setProperty('display', 'none', 'important');
  return elements.length;
}

const refuse = (selector: string) => (cause: unknown) => {
  throw wasCutByNavigation(cause) ? cause : new Error(`${selector} cannot be looked up: ${firstLine(cause)}`, { cause });
};
