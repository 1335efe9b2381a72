import { afterAll, beforeAll, expect, test } from 'vitest';
import { sharp } from '../../server/images/sharp';
import { images, LANDING, LANDING_PNG, LOUD_BUTTON, page, services } from './support/subjects';
import { useWebview } from './support/use-webview';
import { see, type Webview } from './support/webview';

const open = useWebview();
const regions = { before: [], after: [{ name: 'Picture', x: 680, y: 130, width: 500, height: 380 }] };

/** The picture is then 1000 px wide, at which an export's marks have the size that they have on the stage. */
const WINDOW = { width: 1394, height: 760 };

let image;
beforeAll(async () => void (image = await images({ 'landing.png': LANDING_PNG })));
afterAll(() => services.dispose());

/** How many blocks of 10 px clearly differ between two pictures. A pin or a label makes several. */
async function blocksApart(...pngs: Buffer[]): Promise<number> {
  const [a, b] = await Promise.all(
    pngs.map((png) => sharp(png).resize(100, 56, { fit: 'fill' }).greyscale().raw().toBuffer()),
  );
  return a.filter((value, index) => Math.abs(value - b[index]) > 40).length;
}

/** Exports, and compares the file with a screenshot of the stage. */
async function expectAsShown(view: Webview): Promise<Buffer> {
  const png = await view.exported();
  expect(await blocksApart(png, await view.picture.screenshot())).toBeLessThan(3);
  return png;
}

test('an export has the look, the pins and the regions that the view shows', async () => {
  const view = await open(image, WINDOW);
  await see(view.marker(1)).toBeVisible();
  let last = await expectAsShown(view);
  expect(await sharp(last).metadata()).toMatchObject({ format: 'png', width: 1280, height: 720 });
  for (const step of [
    () => view.choose('Path'),
    () => view.choose('Overlay'),
    () => view.button('Hotspot labels').click(),
    () => view.post({ regions }),
    () => view.frame.getByRole('slider', { name: 'Opacity' }).fill('0.05'),
    () => view.choose('Focus'),
  ]) {
    await step();
    const png = await expectAsShown(view);
    expect(await blocksApart(png, last), `${step}`).toBeGreaterThan(5);
    last = png;
  }
  expect(view.told('savePng').at(-1)!.name).toBe('focus');
});

test('an export is whole at any zoom, and has every pane of Layers', async () => {
  const view = await open(image, WINDOW);
  const whole = await view.exported();
  await view.stage.press('1');
  await view.stage.press('+');
  expect(await blocksApart(await view.exported(), whole)).toBe(0);
  await view.choose('Layers');
  const { width, height } = await sharp(await view.exported()).metadata();
  expect(width * height).toBeGreaterThan(3 * 1280 * 720);
});

test('an export of Change is divided where the slider is', async () => {
  const changed = await page(LANDING, { ...LANDING, cssText: LOUD_BUTTON });
  const view = await open(changed);
  await view.choose('Change');
  await view.frame.getByRole('slider', { name: 'Opacity' }).fill('0');
  const { x, y, height } = changed.analyses[1].elements!.find(({ selector }) => selector === '#start')!.box;
  for (const [key, isOrange] of [
    ['Home', true],
    ['End', false],
  ] as const) {
    await view.frame.getByRole('slider', { name: 'Before and after' }).press(key);
    const pixel = { left: Math.round(x + 12), top: Math.round(y + height / 2), width: 1, height: 1 };
    const [red, , blue] = await sharp(await view.exported())
      .extract(pixel)
      .raw()
      .toBuffer();
    expect(red - blue > 100).toBe(isOrange);
  }
});

test('Copy puts the same picture on the clipboard, and says so', async () => {
  const view = await open({ ...image, regions });
  await view.choose('Focus');
  await view.button('Copy to clipboard').click();
  await see(view.frame.getByText('Copied to the clipboard.')).toBeVisible();
  expect(await blocksApart(await view.copied(), await view.exported())).toBe(0);
});

test('a command is answered even before there is a map', async () => {
  const view = await open({ ...image, analyses: [], status: { state: 'working' } });
  await see(view.picture).toBeVisible();
  await see(view.button('Export as PNG')).toBeDisabled();
  await view.post({ draw: 'file' });
  await see.poll(() => view.told('savePng')).toEqual([{ type: 'savePng', name: 'overlay', bytes: undefined }]);
});
