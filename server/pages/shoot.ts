import type { Page } from 'playwright-core';
import { pageName } from './address';
import { settlePage, takeSnapshot, type Snapshot } from './snapshot';
import type { PageSettings } from './types';
import { Visit } from './visit';

/** How long a script gets to draw something on a blank page, or to add an element that was asked for. */
const GRACE_MS = 3000;

/** Loads a page, waits until it stands still, and captures it. `progress` tells what a time-out cut short. */
export async function shoot(
  page: Page,
  url: URL,
  { fullPage, waitFor }: PageSettings,
  selectors: string[],
  progress: { step: string },
): Promise<Snapshot> {
  const visit = new Visit(page);
  await visit.open(url);
  await visit.quiet();
  await visit.refuseErrorPage();
  if (waitFor) {
    progress.step = `${waitFor} to show`;
    await page.locator(waitFor).filter({ visible: true }).first().waitFor();
  }
  progress.step = 'the page to stand still';
  const locators = selectors.map((selector) => page.locator(selector));
  const awaited = [page.locator('body *:visible'), ...locators];
  await Promise.allSettled(awaited.map((locator) => locator.first().waitFor({ state: 'attached', timeout: GRACE_MS })));

  const notes = await settlePage(page, fullPage);
  await visit.quiet();
  await visit.refuseErrorPage();
  const snapshot = await takeSnapshot(page, fullPage, locators);
  const troubles = visit.troubles();
  if (!snapshot.elements.length && troubles.length) throw new Error(`the page is blank. ${troubles.join(' ')}`);
  const landed = new URL(snapshot.url);
  const placeOf = ({ origin, pathname }: URL) => origin + pathname.replace(/\/$/, '');
  if (placeOf(landed) !== placeOf(url)) notes.push(`The page led to ${pageName(landed.href)}.`);
  return { ...snapshot, url: pageName(landed.href), notes: [...notes, ...troubles, ...snapshot.notes] };
}
