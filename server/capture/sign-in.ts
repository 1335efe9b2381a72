import type { Page } from 'playwright-core';
import { SaliencyError } from '../../common/base/errors';
import type { PageRequest, StorageState } from '../../common/pages/types';
import { launchBrowser } from './browser';
import { contextOptions, trustDevServer } from './context';
import { explainNetworkFault, firstLine } from './base/faults';
import { readInputs } from './inputs';

/** Opens a window in a fresh profile, and waits for as long as the user needs. Nothing is written to disk. */
export async function signInByHand(request: PageRequest, signal?: AbortSignal): Promise<StorageState> {
  const inputs = await readInputs(request);
  const browser = await launchBrowser(request.browser, [], { headless: false, timeout: inputs.timeout });
  const close = () => void browser.close();
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    const context = await browser.newContext({ storageState: contextOptions(inputs).storageState, viewport: null });
    const page = await context.newPage();
    await trustDevServer(page, inputs.url);
    await page.goto(inputs.url.href, { waitUntil: 'commit', timeout: inputs.timeout * 1000 }).catch((error: unknown) => {
      if (!page.isClosed()) throw error;
    });
    // A sign-in may go on in a pop-up or another tab.
    for (let open: Page | undefined; (open = context.pages()[0]); ) await open.waitForEvent('close', { timeout: 0 });
    return await context.storageState({ indexedDB: true });
  } catch (error) {
    signal?.throwIfAborted();
    const fault = browser.isConnected()
      ? explainNetworkFault(firstLine(error))
      : 'the browser quit before the sign-in was kept. Close only its window';
    throw new SaliencyError('input', `${inputs.name}: ${fault}`);
  } finally {
    signal?.removeEventListener('abort', close);
    await browser.close();
  }
}
