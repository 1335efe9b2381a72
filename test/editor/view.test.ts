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
    await see(view.model).toHaveAccessibleName('Model, SCAFI');
  });
});

describe('the view', () => {
  test("a model's options change its map", async () => {
    const view = await editor.show('landing.png');
    await see(view.summary).toContainText('UI model');
    for (const step of [
      () => view.select('Viewing time', 'First glance'),
      () => view.choose('SCAFI'),
      () => view.select('SAS weights', 'w3: textures'),
      () => view.select('Fusion', 'Maximum'),
    ]) {
      await see(view.rows('Hotspots').first()).toBeVisible();
      const hotspots = await view.rows('Hotspots').allTextContents();
      await step();
      await see(view.rows('Hotspots')).not.toHaveText(hotspots);
    }
  });

  test('lays white artwork on a dark ground, which can be changed', async () => {
    const view = await editor.show('logo.svg');
    await see(view.picture.locator('img')).not.toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await see(view.picture.locator('img')).toHaveJSProperty('naturalWidth', 300);
    await see(view.marker(1)).toBeVisible();
    await view.select('Background', 'Grey');
    await see(view.picture.locator('img')).toHaveCSS('background-color', 'rgb(128, 128, 128)');
  });

  test('exports and copies what it shows', async () => {
    const view = await editor.show('disc.png');
    await view.choose('Focus');
    await view.button('Export as PNG').click();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await see(editor.notifications).toContainText('disc.focus.png');
    await view.button('Copy to clipboard').click();
    await see(view.frame.getByText('Copied to the clipboard.')).toBeVisible();
    for (const png of [editor.path('disc.focus.png'), await view.copied()]) {
      const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
      expect(info).toMatchObject({ width: 640, height: 400 });
      expect(data.at(-info.channels), 'the veil in the far corner').toBeLessThan(80);
    }
  });

  test('saves a held arrow key as one edit, which one undo takes back after a reload', async () => {
    const view = await editor.show('landing.png');
    const { keyboard } = editor.page;
    const savedY = () => Number(/"y": (\d+)/.exec(editor.read('saliency.config.json'))![1]);
    await view.button('Add a region').click();
    await keyboard.type('Held\n');
    await see(async () => expect(editor.read('saliency.config.json')).toContain('Held')).toPass();
    const start = savedY();

    await keyboard.down('Alt');
    for (let repeat = 0; repeat < 30; repeat++) await keyboard.down('ArrowDown');
    await keyboard.up('ArrowDown');
    await keyboard.up('Alt');
    await see.poll(savedY).toBe(start + 30);
    await editor.reload();
    await view.done();
    await view.stage.press('ControlOrMeta+z');
    await see.poll(savedY).toBe(start);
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
