import type { Locator, Page } from 'playwright-core';
import { noted, notesOf, type Note } from '../../common/base/notes';
import type { Capture } from '../../common/pages/types';
import { ignore } from './base/waiting';
import { DEV_OVERLAYS } from './dev-overlays';
import { Survey, type Found } from './elements/survey';
import { shootFullPage, TALLEST_PAGE } from './stage/full-page';
import { Requests } from './stage/requests';
import { Rest } from './stage/rest';
import { Stage } from './stage/stage';

export interface Snapshot extends Capture {
  /** For each selector or locator, the one element that it means, or why there is none. */
  targets: Found[];
}

export interface Shot {
  fullPage: boolean;
  /** Elements to measure, whether or not they are among those listed. */
  targets?: (string | Locator)[];
  /** The folders in which the elements' source files are looked for. */
  roots?: string[];
}

/** What no visitor sees, and the caret, which blinks. */
export const CAPTURE_CSS = `${DEV_OVERLAYS} { display: none !important }
input, textarea, [contenteditable] { caret-color: transparent !important }`;

const CUT_SHORT: Note = { kind: 'cut-short', message: `Only the first ${TALLEST_PAGE} pixels were captured.` };
/** A test's matcher tries again by itself, so each of its waits is short. */
const BORROWED_WAIT_MS = 1500;

/** The screenshot and the elements of a page that has come to rest. `settle` waits at each stop of a full page. */
export async function takeSnapshot(
  stage: Stage,
  { fullPage, targets, roots }: Shot,
  settle: (hasScrolled: boolean) => Promise<void>,
): Promise<Snapshot> {
  const survey = new Survey(stage.page, targets);
  const { title, direction, ...view } = await stage.call('view');
  const [width, screenHeight] = [view.area.width, view.area.height].map((length) => Math.round(length * view.zoom));
  const { isCutShort, ...picture } = fullPage
    ? await shootFullPage(stage, survey, view, settle)
    : await stage.whileHeld(async () => {
        const png = await stage.screenshot();
        await survey.look(view);
        return { png, height: screenHeight, isCutShort: false };
      });
  return {
    url: stage.page.url(),
    title,
    direction,
    width,
    screenHeight,
    ...picture,
    ...(await survey.finish({ roots })),
    ...noted(isCutShort ? [CUT_SHORT] : []),
  };
}

/** The same for a page that a test drives. It is left as it was, but for animations that have an end. */
export async function snapshotOf(page: Page, shot: Shot): Promise<Snapshot> {
  const stage = Stage.borrow(page);
  const requests = new Requests(page);
  let end = 0;
  const rest = new Rest(stage, requests, () => Math.max(0, end - performance.now()));
  const settle = (hasScrolled: boolean) => ((end = performance.now() + BORROWED_WAIT_MS), rest.wait(hasScrolled));
  try {
    await stage.callAll('setCss', CAPTURE_CSS);
    await settle(false);
    const snapshot = await takeSnapshot(stage, shot, settle);
    return { ...snapshot, ...noted([...rest.notes, ...notesOf(snapshot)]) };
  } finally {
    requests.dispose();
    await stage.callAll('leave').catch(ignore);
  }
}
