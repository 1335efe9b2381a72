import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { intersect } from '../../common/geometry/boxes';
import { images, LANDING, LANDING_PNG, page, services, template } from './support/subjects';
import { useWebview } from './support/use-webview';
import { see } from './support/webview';

const open = useWebview();

const WINDOWS = {
  'at full width': { width: 1400, height: 800 },
  'beside the source': { width: 640, height: 800 },
  'in three columns': { width: 380, height: 800 },
  'over a terminal': { width: 1200, height: 280 },
  'in a corner': { width: 420, height: 300 },
};

let image, landing, long;
beforeAll(async () => {
  image = await images({ 'landing.png': LANDING_PNG });
  landing = await page(LANDING);
  long = await template('landing', { fullPage: true });
});
afterAll(() => services.dispose());

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

describe.each(Object.entries(WINDOWS))('%s', (_, window) => {
  test('the picture is usable, every control is in view, and pins keep apart and off words', async () => {
    const view = await open(landing, window);
    const picture = (await view.picture.boundingBox())!;
    expect(Math.max(picture.width / window.width, picture.height / window.height)).toBeGreaterThan(0.55);
    await see(view.picture).toBeInViewport({ ratio: 1 });
    for (const control of await view.frame.locator(':is(.toolbar, footer) :is(button, select, input)').all()) {
      await see(control).toBeInViewport({ ratio: 0.99 });
    }

    await see(view.marker(1)).toBeVisible();
    const pins = await boxesOf(view.pins.locator('circle'));
    expect(pins.filter((pin, index) => pins.slice(0, index).some((other) => intersect(pin, other)))).toEqual([]);
    const headline = await view.placeOf('h1');
    const { x, y, width, height } = pins[0];
    expect(intersect({ x: x + width / 2, y: y + height / 2, width: 1, height: 1 }, headline)).toBeUndefined();
  });

  test('the card is never clipped, in Layers either', async () => {
    const view = await open(landing, window);
    await view.choose('Layers');
    const peaks = landing.analyses[0].hotspots.map(({ x, y }) => [x / 1280, y / 720]);
    for (const [u, v] of [[0.02, 0.03], [0.98, 0.97], ...peaks.slice(0, 3)]) {
      await view.pointAt(u, v);
      await see(view.card).toBeInViewport({ ratio: 0.999 });
    }
  });
});

test("a peak's flank gives its card with the labels hidden, and plain ground gives only its place", async () => {
  const view = await open(image);
  await see(view.marker(1)).toBeVisible();
  const { u, v } = await view.peak();
  await view.button('Hotspot labels').click();
  await see(view.pins).toHaveCount(0);
  await view.pointAt(u - 0.03, v + 0.04);
  for (const fact of [/^A/, /Seen by .+[\d.]+% of attention/, /Content\d+%/, /Position\d+%/]) {
    await see(view.card).toContainText(fact);
  }
  await view.pointAt(0.99, 0.99);
  await see(view.card).toHaveText(/^x 126\d, y 71\d\d% of the peak$/);
});

describe('a long page', () => {
  test('opens at its top and full width, and its scroll bar leads to its end', async () => {
    const view = await open(long);
    const [stage, picture] = [(await view.stage.boundingBox())!, (await view.picture.boundingBox())!];
    expect(picture.width / stage.width).toBeGreaterThan(0.95);
    expect(picture.y).toBeGreaterThan(stage.y);
    await see(view.picture.getByText('Screenful 2')).toBeInViewport();

    const bar = view.frame.getByRole('scrollbar');
    await bar.locator('div').hover();
    await view.page.mouse.down();
    await view.page.mouse.move(stage.width, stage.y + stage.height, { steps: 3 });
    await see(bar).toHaveAttribute('aria-valuenow', '100');
    await see(view.picture.getByText(`Screenful ${long.analyses[0].screens.length}`)).toBeInViewport();
  });

  test("scrolls to a row's hotspot", async () => {
    const view = await open(long);
    await view.rows('Hotspots').last().focus();
    await see(view.card).toContainText(`% of screenful ${long.analyses[0].screens.length}`);
    await see(view.picture.getByText('Screenful 2')).not.toBeInViewport();
  });
});

test('it zooms about the cursor, pans and changes its look, and asks the extension for nothing', async () => {
  const view = await open(image);
  const count = view.sent.length;
  const position = async () =>
    /x (\d+), y (\d+)/
      .exec(await view.card.innerText())!
      .slice(1)
      .map(Number);
  await view.button(/Zoom to 100%/).click();
  await see(view.picture).toHaveCSS('width', '1280px');
  await view.button('Zoom in').click();

  const cursor = await view.pointAt(0.6, 0.4);
  const before = await position();
  await view.page.keyboard.down('Control');
  await view.page.mouse.wheel(0, -100);
  await view.page.keyboard.up('Control');
  await see(view.button(/Zoom to fit/)).toHaveText('173%');
  await view.page.mouse.move(cursor.x, cursor.y);
  for (const [axis, value] of (await position()).entries()) expect(Math.abs(value - before[axis])).toBeLessThan(2);

  const start = (await view.picture.boundingBox())!;
  await view.drag([0.6, 0.4], [0.55, 0.4]);
  await see.poll(async () => (await view.picture.boundingBox())!.x).toBeLessThan(start.x - 100);

  await view.frame.getByRole('slider', { name: 'Opacity' }).fill('0.3');
  await see(view.picture.locator('canvas')).toHaveCSS('opacity', '0.3');
  await view.choose('Focus');
  await see(view.frame.getByRole('img', { name: 'Colour scale from Missed to Noticed' })).toBeVisible();
  expect(view.sent).toHaveLength(count);
});

test('it works by keyboard alone', async () => {
  const view = await open(image);
  await view.stage.press('1');
  await see(view.button(/Zoom to fit/)).toHaveText('100%');
  const { x } = (await view.picture.boundingBox())!;
  await view.stage.press('ArrowRight');
  await see.poll(async () => (await view.picture.boundingBox())!.x).toBe(x - 60);
  await view.stage.press('v');
  await see(view.frame.getByRole('radio', { name: 'Focus' })).toBeChecked();

  await view.button('Export hotspots as JSON').press('Tab');
  await view.page.keyboard.press('ArrowDown');
  await see(view.rows('Hotspots').nth(1)).toBeFocused();
  await see(view.rows('Hotspots').nth(1)).toHaveAccessibleName(/^Hotspot B, .+, [\d.]+% of attention, reached /);
  await see(view.card.locator('.badge')).toHaveText('B');
});

test.each([
  ['ui', ['Position (prior)', 'Content', 'Together']],
  ['scafi', ['Meaning (SAS)', 'Contrast (CAS)', 'Fused']],
] as const)('Layers shows the parts of %s', async (model, captions) => {
  const view = await open(await images({ 'landing.png': LANDING_PNG }, { model }));
  await view.choose('Layers');
  await see(view.captions).toHaveText([...captions]);
});
