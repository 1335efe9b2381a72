import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { ViewState } from '../../../common/protocol/view';
import { launchBrowser } from '../../../server/capture/browser';
import { Webview, type Window } from './webview';

/** One browser for all the tests of a file. A script error in a view fails its test. */
export function useWebview() {
  let browser: Browser;
  const opened: Webview[] = [];
  beforeAll(async () => void (browser = await launchBrowser()));
  afterEach(async ({ task }) => {
    const views = opened.splice(0);
    if (task.result?.state === 'fail') {
      await views.at(-1)?.page.screenshot({ path: `test-results/${task.name.replace(/\W+/g, '-')}.png` });
    }
    await Promise.all(views.map(({ page }) => page.close()));
    expect(views.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (state: Partial<ViewState>, window?: Window) => {
    const view = await Webview.open(browser, state, window);
    opened.push(view);
    return state.status ? view : view.done();
  };
}
