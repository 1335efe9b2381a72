import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageExtension } from '../../scripts/vsix';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
import { bmp, ico } from '../images/bitmaps';
import { discAt, LEFT, RIGHT, seeDiscAt } from './support/discs';
import { see } from './support/editor';
import { useEditor } from './support/use-editor';

const ODD_NAME = 'a #1 [50%] ?<b>図.PNG';
const landing = readFileSync(packagePath('samples', 'landing.png'));

const editor = useEditor(async () => ({
  vsix: await packageExtension(undefined, editor.home),
  files: {
    'disc.png': await discAt(),
    'changing.png': await discAt(),
    'formats.png': await discAt(),
    [ODD_NAME]: await discAt(),
    'landing.png': landing,
    'long.png': await sharp(landing)
      .extend({ bottom: 4 * 720, extendWith: 'repeat' })
      .toBuffer(),
    'logo.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><circle cx="80" cy="60" r="20" fill="#fff"/></svg>',
  },
}));

/** `auto` may take a bare disc for a design, and the prior of `ui` would then move its peak. */
async function showDisc(name: string) {
  const view = await editor.show(name);
  await view.choose('SCAFI');
  await see(view.summary).toContainText('SCAFI');
  return view.done();
}

describe('the installed package', () => {
  test('leaves images to the built-in preview, and starts no daemon until its button there is pressed', async () => {
    await editor.file('disc.png').click();
    await see(editor.view.frame.locator('.container.image img')).toBeVisible();
    const button = editor.page.getByRole('button', { name: 'Show Saliency', exact: true });
    await see(button).toBeVisible();
    expect(editor.processes('daemon.js')).toEqual([]);

    await button.click();
    await editor.view.done();
    expect(editor.processes('daemon.js')).toHaveLength(1);
    await see(editor.page.locator('.statusbar')).toContainText(/[CG]PU · \d+ ms/);
  });

  test("is offered by Open With and by the tab's menu", async () => {
    await editor.rightClick('disc.png', 'Open With...');
    await editor.page.getByRole('option', { name: /^Show Saliency/ }).click();
    await editor.view.done();

    await editor.closeAll();
    await editor.file('disc.png').click();
    await editor.rightClick(editor.page.getByRole('tab', { name: 'disc.png' }), 'Show Saliency');
    await editor.view.done();
  });

  test('tells of a peak, and of any other point, on hover', async () => {
    const view = await showDisc('disc.png');
    await seeDiscAt(view, LEFT);
    await view.marker(1).hover();
    for (const fact of [
      /Hotspot 1[\d.]+% of attention/,
      /Meaning \(SAS\)\d+%/,
      /Contrast \(CAS\)\d+%/,
      /x 1\d\d, y 1\d\d/,
    ]) {
      await see(view.card).toContainText(fact);
    }
    await view.pointAt(0.5, 0.75);
    await see(view.card).toHaveText(/^x 3(19|20), y (299|300)\d+% of the peak$/);
  });

  test('follows the file and keeps its zoom, also through a window reload', async () => {
    const view = await showDisc('changing.png');
    await view.button('Zoom out').click();
    const zoom = await view.button(/Zoom to fit/).textContent();
    editor.write('changing.png', await discAt(RIGHT));
    await seeDiscAt(view, RIGHT);
    await see(view.button(/Zoom to fit/)).toHaveText(zoom!);

    await editor.reload();
    await seeDiscAt(view, RIGHT);
    await see(view.button(/Zoom to fit/)).toHaveText(zoom!);
    await see(view.frame.getByRole('radio', { name: 'SCAFI' })).toBeChecked();
  });
});

describe('the view', () => {
  test('zooms about the cursor, pans and changes its look without the daemon', async () => {
    const view = await editor.show('landing.png');
    const log = editor.log;
    const position = async () =>
      /x (\d+), y (\d+)/
        .exec(await view.card.innerText())!
        .slice(1)
        .map(Number);
    await view.button('Hotspot numbers').click();
    await view.button(/Zoom to 100%/).click();
    expect((await view.picture.boundingBox())!.width).toBe(1280);
    await view.button('Zoom in').click();

    const cursor = await view.pointAt(0.6, 0.6);
    const [x, y] = await position();
    await editor.page.keyboard.down('Control');
    await editor.page.mouse.wheel(0, -100);
    await editor.page.keyboard.up('Control');
    await see(view.button(/Zoom to fit/)).toHaveText('173%');
    await editor.page.mouse.move(cursor.x, cursor.y);
    expect((await position()).map((value, axis) => Math.abs(value - [x, y][axis]) <= 1)).toEqual([true, true]);

    const start = (await view.picture.boundingBox())!;
    await view.drag([0.6, 0.6], [0.55, 0.6]);
    await see.poll(async () => (await view.picture.boundingBox())!.x).toBeLessThan(start.x - 100);

    await view.frame.getByRole('slider', { name: 'Opacity' }).fill('0.3');
    await see(view.picture.locator('canvas')).toHaveCSS('opacity', '0.3');
    await view.choose('Focus');
    await see(view.frame.getByRole('img', { name: 'Colour scale from Missed to Noticed' })).toBeVisible();
    expect(editor.log).toBe(log);
  });

  test('works by keyboard alone', async () => {
    const view = await editor.show('landing.png');
    await view.stage.press('1');
    await see(view.button(/Zoom to fit/)).toHaveText('100%');
    const { x } = (await view.picture.boundingBox())!;
    await view.stage.press('ArrowRight');
    await see.poll(async () => (await view.picture.boundingBox())!.x).toBe(x - 60);
    await view.stage.press('v');
    await see(view.frame.getByRole('radio', { name: 'Focus' })).toBeChecked();

    await view.button('Export hotspots as JSON').press('Tab');
    await editor.page.keyboard.press('ArrowDown');
    await see(view.rows('Hotspots').nth(1)).toBeFocused();
    await see(view.rows('Hotspots').nth(1)).toHaveAccessibleName(/^Hotspot 2, [\d.]+% of attention, at \d+, \d+/);
    await see(view.card).toContainText('Hotspot 2');
  });

  test("changes SCAFI's options, and shows its pathways side by side", async () => {
    const view = await showDisc('landing.png');
    for (const [field, choice] of [
      ['SAS weights', 'w3: textures'],
      ['Fusion', 'Maximum'],
    ]) {
      const hotspots = await view.rows('Hotspots').allTextContents();
      await view.select(field, choice);
      await see(view.rows('Hotspots')).not.toHaveText(hotspots);
    }
    await view.choose('Layers');
    await see(view.captions).toHaveText(['Meaning (SAS)', 'Contrast (CAS)', 'Fused']);
  });

  test('gives a screenshot to the UI model, with two viewing times, its prior and its content', async () => {
    const view = await editor.show('landing.png');
    await see(view.summary).toContainText('UI model');
    const hotspots = await view.rows('Hotspots').allTextContents();
    await view.select('Viewing time', 'First glance');
    await see(view.rows('Hotspots')).not.toHaveText(hotspots);
    await view.choose('Layers');
    await see(view.captions).toHaveText(['Position (prior)', 'Content', 'Together']);
  });

  test('opens a long page at its top and full width, with folds and hotspots for each screenful', async () => {
    const view = await editor.show('long.png');
    const [stage, picture] = [(await view.stage.boundingBox())!, (await view.picture.boundingBox())!];
    expect(picture.width / stage.width).toBeGreaterThan(0.95);
    expect(picture.y).toBeGreaterThan(stage.y);
    await see(view.picture.getByText('Screenful 2')).toBeInViewport();

    await view.rows('Hotspots').last().click();
    await see(view.card).toContainText(/% of screenful 5/);
    await see(view.picture.getByText('Screenful 2')).not.toBeInViewport();
  });

  test('lays white artwork on a dark ground, which can be changed', async () => {
    const view = await editor.show('logo.svg');
    await see(view.picture.locator('img')).not.toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await see(view.picture.locator('img')).toHaveJSProperty('naturalWidth', 300);
    await see(view.marker(1)).toBeVisible();
    await view.select('Background', 'Grey');
    await see(view.picture.locator('img')).toHaveCSS('background-color', 'rgb(128, 128, 128)');
  });

  test('exports the overlay beside the image', async () => {
    const view = await editor.show('disc.png');
    await view.button('Export overlay as PNG').click();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await see(editor.file('disc.overlay.png')).toBeVisible();
    await see(async () =>
      expect(await sharp(editor.path('disc.overlay.png')).metadata()).toMatchObject({ width: 640, height: 400 }),
    ).toPass();
  });
});

describe('any image', () => {
  test('with any name', async () => {
    const view = await showDisc(ODD_NAME);
    editor.write(ODD_NAME, await discAt(RIGHT));
    await seeDiscAt(view, RIGHT);
  });

  type Encode = (png: Buffer, width: number) => Buffer | Promise<Buffer>;
  const turned =
    (format: 'png' | 'jpeg' | 'webp' | 'avif' | 'tiff', orientation: 3 | 6): Encode =>
    async (png) => {
      const stored = await sharp(png)
        .rotate(orientation === 3 ? 180 : 270)
        .toBuffer();
      return sharp(stored).withMetadata({ orientation }).toFormat(format).toBuffer();
    };
  const FORMATS: Record<string, Encode> = {
    'JPEG turned by EXIF': turned('jpeg', 6),
    'PNG upside down by EXIF': turned('png', 3),
    'WebP upside down by EXIF': turned('webp', 3),
    'AVIF turned': turned('avif', 6),
    'TIFF turned': turned('tiff', 6),
    WebP: (png) => sharp(png).webp().toBuffer(),
    'CMYK JPEG': (png) => sharp(png).toColourspace('cmyk').jpeg().toBuffer(),
    'animated GIF': async (png, width) =>
      sharp([png, await discAt(RIGHT, width, 160)], { join: { animated: true } })
        .gif()
        .toBuffer(),
    BMP: async (png, width) => bmp({ width, height: 160, data: await sharp(png).removeAlpha().raw().toBuffer() }),
    ICO: async (png) => ico(await discAt(RIGHT, 32, 32), png),
    SVG: (_, width) =>
      Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="160"><circle cx="25%" cy="30%" r="12" fill="#d22"/></svg>`,
      ),
  };

  test('lies under its own map, in every format', { timeout: 300_000 }, async () => {
    const view = await showDisc('formats.png');
    for (const [index, [format, encode]] of Object.entries(FORMATS).entries()) {
      // Its width tells each from the one before.
      const width = 240 + index;
      editor.write('formats.png', await encode(await discAt(LEFT, width, 160), width));
      await see(view.summary, format).toContainText(`${width} × 160`);
      await seeDiscAt(view, LEFT).catch((cause) => Promise.reject(new Error(format, { cause })));
      await see(view.frame.getByText('Only the first frame')).toHaveCount(format.includes('animated') ? 1 : 0);
    }
  });
});
