import type { Page } from 'playwright-core';

/** What frameworks lay over a page during development. Its visitors never see them. */
export const DEV_OVERLAYS = [
  'nextjs-portal, #__next-build-watcher, #__next-prerender-indicator',
  'astro-dev-toolbar, astro-dev-overlay',
  '#nuxt-devtools-container, #nuxt-devtools-anchor, nuxt-devtools-frame, nuxt-devtools-inspect-panel, #vue-tracer-overlay',
  '#__vue-devtools-container__, .vue-devtools__anchor, #vue-inspector-container',
  'vite-devtools-dock-embedded, devframes-dock-embedded, devframes-onboard',
  '.tsqd-parent-container, .tsqd-open-btn-container, .ReactQueryDevtools, .TanStackRouterDevtools',
  '#tanstack_devtools, [data-testid="tanstack_devtools"], button[aria-label="Open TanStack Devtools"]',
  '#svelte-inspector-host',
].join();

/** The message of the overlay that a dev server shows for a broken build, for which it may well answer 200. */
export function buildErrorOf(page: Page): Promise<string | undefined> {
  return page.evaluate(() => {
    const UNKNOWN = 'see its output';
    const vite = document.querySelector('vite-error-overlay');
    if (vite) return vite.shadowRoot?.querySelector('.message-body, #message-content')?.textContent.trim() || UNKNOWN;
    if (document.querySelector('#webpack-dev-server-client-overlay, rsbuild-error-overlay')) return UNKNOWN;
    // Next.js has the same dialog for warnings, over a page that works.
    for (const { shadowRoot: next } of document.querySelectorAll('nextjs-portal')) {
      const label = next?.querySelector('#nextjs__container_errors_label, #nextjs__container_build_error_label');
      const hasCrashed = document.documentElement.id === '__next_error__';
      if (label && (hasCrashed || /Build Error|Failed to compile/.test(label.textContent)))
        return next?.querySelector('#nextjs__container_errors_desc')?.textContent.trim() || UNKNOWN;
    }
    return undefined;
  });
}
