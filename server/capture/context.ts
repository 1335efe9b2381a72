import { fileURLToPath } from 'node:url';
import { devices, type BrowserContextOptions, type Page } from 'playwright-core';
import { isLoopback, isOwnDevServer } from '../../common/pages/addresses';
import { viewportSize } from '../../common/pages/settings';
import type { Inputs } from './inputs';
import { ignore } from './base/waiting';

/** Whose user agent each named viewport sends. */
const DEVICES: Record<string, string | undefined> = { phone: 'iPhone 14', tablet: 'iPad Pro 11' };

export function contextOptions({ viewport, colorScheme, storageState }: Inputs): BrowserContextOptions {
  const device = DEVICES[viewport];
  return {
    viewport: viewportSize(viewport),
    ...(device && { userAgent: devices[device].userAgent, isMobile: true, hasTouch: true }),
    colorScheme,
    reducedMotion: 'reduce',
    acceptDownloads: false,
    storageState: storageState as BrowserContextOptions['storageState'],
  };
}

/** Accepts a dev server's own certificate. Playwright's `ignoreHTTPSErrors` would accept those of every other host too. */
export async function trustDevServer(page: Page, url: URL, onRefused?: (url: string) => void): Promise<void> {
  if (url.protocol !== 'https:' || !isLoopback(url)) return;
  const session = await page.context().newCDPSession(page);
  session.on('Security.certificateError', ({ eventId, requestURL }) => {
    const action = isOwnDevServer(new URL(requestURL), url) ? 'continue' : 'cancel';
    if (action === 'cancel') onRefused?.(requestURL);
    session.send('Security.handleCertificateError', { eventId, action }).catch(ignore);
  });
  await session.send('Security.enable');
  await session.send('Security.setOverrideCertificateErrors', { override: true });
}

/** Refuses the page, and what it loads, the local files that `mayRead` does not accept. */
export async function guardFiles(page: Page, mayRead: (path: string) => Promise<boolean>): Promise<void> {
  const accepts = async (url: string) => mayRead(fileURLToPath(url));
  await page.context().route(
    ({ protocol }) => protocol === 'file:',
    async (route) => {
      const isAccepted = await accepts(route.request().url()).catch(ignore);
      await (isAccepted ? route.continue() : route.abort('accessdenied')).catch(ignore);
    },
  );
}
