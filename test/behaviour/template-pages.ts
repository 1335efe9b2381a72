import type { Page } from 'playwright-core';
import type { Box } from '../../common/geometry/types';
import { launchBrowser } from '../../server/capture/browser';
import { serveTemplate } from '../support/templates';

const VIEWPORT = { width: 1280, height: 720 };

export type TemplatePages = Partial<Record<Parameters<typeof serveTemplate>[0], string[]>>;

/** Opens each page, and collects what `use` makes of it once it has stopped moving. */
export async function withTemplates<T>(pages: TemplatePages, use: (page: Page, name: string, index: number) => Promise<T>) {
  const browser = await launchBrowser(undefined, []);
  const results: T[] = [];
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'reduce' });
    for (const [template, paths] of Object.entries(pages)) {
      const site = await serveTemplate(template as keyof TemplatePages);
      try {
        for (const path of paths) {
          await page.goto(site.url + path);
          await page.addStyleTag({ content: '* { transition: none !important; animation: none !important }' });
          await untilStill(page);
          results.push(await use(page, `${template}/${path}`, results.length));
          // Tabler remembers its theme.
          await page.evaluate(() => localStorage.clear());
        }
      } finally {
        site.close();
      }
    }
  } finally {
    await browser.close();
  }
  return results;
}

/** Charts draw themselves with scripts, which no style sheet stops. */
async function untilStill(page: Page): Promise<void> {
  for (let last: Buffer | undefined; ; await page.waitForTimeout(200)) {
    const shot = await page.screenshot();
    if (last?.equals(shot)) return;
    last = shot;
  }
}

/** A screenshot with this HTML added to the page for its duration. */
export async function shotWith(page: Page, html: string): Promise<Buffer> {
  await page.evaluate((added) => document.body.insertAdjacentHTML('beforeend', `<div id="added">${added}</div>`), html);
  const shot = await page.screenshot();
  await page.evaluate(() => document.getElementById('added')?.remove());
  return shot;
}

/** Those that are visible, and stay inside the viewport under every shift. */
export async function boxesOf(page: Page, selector: string): Promise<(Box & { index: number })[]> {
  const boxes = await page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element, index) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ? { x, y, width, height, index } : [];
    }),
  );
  return boxes.filter(
    ({ x, y, width, height }) =>
      Math.min(x, y, width - 5, height - 5, VIEWPORT.width - x - width - 8, VIEWPORT.height - y - height - 8) >= 0,
  );
}

