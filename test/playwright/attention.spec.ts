import { test } from '@playwright/test';
import { expect } from 'saliency-lens/playwright';

/** A user's tests. matcher.test.ts runs them, and knows which of them must fail. */

const PAGE = `<!doctype html><body style="margin: 0; height: 2000px">
  <button id="buy" style="position: absolute; left: 440px; top: 240px; width: 400px; height: 200px; font-size: 90px; color: white; background: crimson">Buy</button>
  <small id="legal" style="position: absolute; right: 0; top: 700px; color: #ddd">Terms</small>
  <h1 id="low" style="position: absolute; left: 440px; top: 1600px; font-size: 90px">Far down</h1>`;

test.beforeEach(({ page }) => page.setContent(PAGE));

test('passes', async ({ page }) => {
  await expect(page.getByRole('button')).toDrawAttention({ minShare: 0.1, maxRank: 1 });
  await expect(page.locator('#legal')).not.toDrawAttention({ minShare: 0.1 });
});

test('has the limits of a check', async ({ page }) => {
  await expect(page.locator('#buy')).toDrawAttention({ minSeen: 0.5, minDensity: 2, outranks: '#legal' });
  await expect(page.locator('#legal')).not.toDrawAttention({ outranks: page.getByRole('button') });
});

test('looks into a frame', async ({ page }) => {
  const srcdoc = PAGE.replaceAll('"', '&quot;');
  await page.setContent(`<body style="margin: 0"><iframe style="width: 100%; height: 700px" srcdoc="${srcdoc}"></iframe>`);
  await expect(page.frameLocator('iframe').getByRole('button')).toDrawAttention({ minShare: 0.1, outranks: '#legal' });
});

test('waits for the element', async ({ page }) => {
  await page.evaluate(() => void setTimeout(() => (document.querySelector('button')!.id = 'late'), 1500));
  await expect(page.locator('#late')).toDrawAttention({ minShare: 0.1, timeout: 30_000 });
});

test('measures where the page is scrolled to, and leaves it there', async ({ page }) => {
  await page.evaluate(() => scrollTo(0, 1200));
  await expect(page.locator('#low')).toDrawAttention({ minShare: 0.05 });
  await expect(page.locator('#buy')).toDrawAttention({ maxShare: 0 });
  await expect(page.locator('#buy')).toDrawAttention({ minShare: 0.1, fullPage: true });
  expect(await page.evaluate(() => scrollY)).toBe(1200);
});

test('works with the clock stopped', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await expect(page.locator('#low')).toDrawAttention({ minShare: 0.05, fullPage: true });
});

test.describe(() => {
  test.use({ isMobile: true, deviceScaleFactor: 3, viewport: { width: 390, height: 700 } });

  test('allows for the zoom of a phone', async ({ page }) => {
    await expect(page.locator('#buy')).toDrawAttention({ minShare: 0.1 });
  });
});

test('misses', ({ page }) => expect(page.locator('#legal')).toDrawAttention({ minShare: 0.5, timeout: 1 }));

test('matches nothing', ({ page }) => expect(page.locator('#nope')).not.toDrawAttention({ minShare: 0.5, timeout: 1 }));

test('lacks its rival', ({ page }) => expect(page.locator('#buy')).not.toDrawAttention({ outranks: '#nope', timeout: 1 }));

test('has a model without seen', ({ page }) =>
  expect(page.locator('#buy')).not.toDrawAttention({ minSeen: 0.5, model: 'cas', timeout: 1 }));

test('is misspelt', ({ page }) => expect(page.locator('#buy')).toDrawAttention({ maxShare: 1, minshare: 1 }));
