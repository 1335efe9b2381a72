import { oklch, wcagContrast } from 'culori';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { images, LANDING, LANDING_PNG, LOUD_BUTTON, page, services } from './support/subjects';
import { THEMES, type Theme } from './support/themes';
import { useWebview } from './support/use-webview';
import { see } from './support/webview';

const open = useWebview();

let changed, once;
beforeAll(async () => {
  changed = await page(LANDING, { ...LANDING, cssText: LOUD_BUTTON });
  once = { ...changed, pictures: changed.pictures.slice(0, 1), analyses: changed.analyses.slice(0, 1) };
});
afterAll(() => services.dispose());

test('Change is one large picture, with before on the left of a slider and after on its right', async () => {
  const view = await open(changed);
  await view.choose('Change');
  await see(view.captions).toHaveText(['Before', 'After']);
  await see(view.frame.locator('figure')).toHaveCount(1);
  expect((await view.picture.boundingBox())!.width / (await view.stage.boundingBox())!.width).toBeGreaterThan(0.95);

  await view.frame.getByRole('slider', { name: 'Opacity' }).fill('0');
  const { x, y, height } = await view.placeOf('#start');
  const isOrange = async () => {
    const [red, , blue] = await view.shownColourAt(x + 8, y + height / 2);
    return red - blue > 100;
  };
  const slider = view.frame.getByRole('slider', { name: 'Before and after' });
  await slider.press('Home');
  await see.poll(isOrange).toBe(true);
  await view.drag([0.001, 0.2], [0.5, 0.2]);
  await see(slider).toHaveAttribute('aria-valuenow', '50');
  await see.poll(isOrange).toBe(false);
});

test.each(Object.keys(THEMES) as Theme[])('the gain leads, in a legible green in the %s theme', async (theme) => {
  const view = await open(changed, { theme });
  const row = view.rows('Changes').first();
  await see(row).toHaveAccessibleName(/^Start free trial, .*\+[\d.]+ points$/);
  const colour = await row.locator('.change').evaluate((gain) => getComputedStyle(gain).color);
  const ground = await view.frame.locator('aside').evaluate((aside) => getComputedStyle(aside).backgroundColor);
  expect(Math.abs(oklch(colour)!.h! - 145)).toBeLessThan(20);
  expect(wcagContrast(colour, ground)).toBeGreaterThan(4.5);
});

test('what stayed within the noise reads "no clear change", on elements and regions', async () => {
  const region = { name: 'Hero', x: 60, y: 170, width: 560, height: 140 };
  const view = await open({
    ...(await page(LANDING, { ...LANDING, cssText: 'nav { translate: 1px }' })),
    regions: { before: [], after: [region] },
  });
  await see(view.frame.getByRole('region', { name: 'Changes' })).toContainText('No clear change');
  await see(view.rows('Changes')).toHaveCount(0);
  await see(view.rows('Regions')).toContainText('no clear change');
  await view.pointAtElement('h1');
  await see(view.card).toContainText('no clear change');
});

test('two files open in Change, and lie side by side in the other views', async () => {
  const view = await open(await images({ 'old.png': LANDING_PNG, 'new.png': changed.pictures[1].bytes }));
  await see(view.frame.getByRole('radio', { name: 'Change' })).toBeChecked();
  await view.choose('Gained and lost');
  await see(view.frame.getByRole('img', { name: 'Colour scale from Lost to Gained' })).toBeVisible();
  await view.choose('Focus');
  await see(view.frame.locator('figure')).toHaveCount(2);
  await see(view.captions).toHaveText(['Before: old.png', 'After: new.png']);
});

test('the capture that shows can be pinned as the before, and unpinned', async () => {
  const view = await open(once);
  await view.button('Pin as before').click();
  await view.post({ pinned: true });
  await see(view.frame.getByText('Pinned. Changes will be measured from here.')).toBeVisible();
  await view.post(changed);
  await view.choose('Change');
  await see(view.captions.first()).toHaveText('Before (pinned)');
  await view.button('Pin as before').click();
  await see.poll(() => view.told('pin').map(({ pinned }) => pinned)).toEqual([true, false]);
});

test('the before of a gain can be kept afterwards', async () => {
  const view = await open(changed);
  await view.button('Keep this before').click();
  await see.poll(() => view.told('pin')).toMatchObject([{ pinned: true, side: 'before' }]);
});
