import type { Page } from 'playwright-core';
import { noted, notesOf, type Note } from '../../common/base/notes';
import { pageName, withoutSecrets } from '../../common/pages/addresses';
import type { PageSettings } from '../../common/pages/types';
import { settlePage, takeSnapshot, wasCutByNavigation, type Snapshot } from './snapshot';
import { Visit } from './visit';

/** How long a script gets to draw something on a blank page, or to add an element that was asked for. */
const GRACE_MS = 3000;
/** A script may move on to another page, and a dev server reloads the page when it notices a save. */
const MOST_NAVIGATIONS = 5;

/** Loads a page, waits until it stands still, and captures it. `progress` tells what a time-out cut short. */
export async function shoot(
  page: Page,
  url: URL,
  { fullPage, waitFor }: PageSettings,
  selectors: string[],
  progress: { step: () => string },
): Promise<Snapshot> {
  const visit = new Visit(page);
  const locators = selectors.map((selector) => page.locator(selector));

  async function attempt(): Promise<Snapshot> {
    await visit.quiet();
    await visit.refuseErrorPage();
    if (waitFor) {
      progress.step = () => `${waitFor} to show`;
      await page.locator(waitFor).filter({ visible: true }).first().waitFor();
    }
    progress.step = () => 'the page to stand still';
    await Promise.allSettled([
      page.waitForFunction(hasContent, undefined, { timeout: GRACE_MS }),
      ...locators.map((locator) => locator.first().waitFor({ state: 'attached', timeout: GRACE_MS })),
    ]);
    const notes = await settlePage(page, fullPage);
    // Playwright takes no screenshot while a font is loading.
    if (notes.length) progress.step = () => 'its fonts to load';
    await visit.quiet();
    await visit.refuseErrorPage();
    const snapshot = await takeSnapshot(page, fullPage, locators);
    return { ...snapshot, ...noted([...notes, ...notesOf(snapshot)]) };
  }

  progress.step = () => visit.awaited();
  await visit.open(url);
  for (let navigations = 0; ; navigations++) {
    try {
      return review(await attempt(), url, visit.troubles());
    } catch (error) {
      if (!wasCutByNavigation(error)) throw error;
      if (navigations === MOST_NAVIGATIONS) throw new Error('the page keeps reloading', { cause: error });
      await page.waitForLoadState();
    }
  }
}

/** Runs in the page. */
function hasContent(): boolean {
  const isContent = (element: Element) =>
    element.shadowRoot ?? element.matches('img, svg, canvas, video, iframe, input');
  return Boolean(document.body?.innerText.trim()) || [...document.querySelectorAll('*')].some(isContent);
}

/** Refuses a page that a fault left blank, and notes whatever else the user may not expect. */
function review(snapshot: Snapshot, asked: URL, troubles: Note[]): Snapshot {
  if (!snapshot.elements.length && troubles.length)
    throw new Error(`the page is blank. ${noted(troubles).notes.join(' ')}`);
  const url = pageName(snapshot.url);
  const placeOf = ({ origin, pathname }: URL) => origin + pathname.replace(/\/$/, '');
  const moved: Note[] =
    placeOf(new URL(url)) === placeOf(asked)
      ? []
      : [{ kind: 'redirect', message: `The page led to ${withoutSecrets(url)}.` }];
  return { ...snapshot, url, ...noted([...moved, ...troubles, ...notesOf(snapshot)]) };
}
