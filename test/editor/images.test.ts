import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { sharp } from '../../server/images/sharp';
import { discAt, LEFT, RIGHT, seeDiscAt } from './support/discs';
import { see } from './support/editor';
import { useEditor } from './support/use-editor';

/** Views of images stay current, follow their files, and export what they show. */

const CONFIG = 'saliency.config.json';
const DISC = { name: 'Disc', x: 100, y: 60, width: 120, height: 120 };

const editor = useEditor(async () => ({
  git: true,
  settings: { 'saliency.model': 'scafi', 'explorer.compactFolders': false },
  files: {
    'left.png': await discAt(LEFT),
    'right.png': await discAt(RIGHT, 800, 500),
    'tracked.png': await discAt(LEFT),
    'shots/home.png': await discAt(LEFT),
    'notes.txt': '',
    '.vscode/settings.json': '{}',
    [CONFIG]: JSON.stringify({ regions: { 'shots/home.png': [DISC] } }),
  },
}));

describe('a view stays current', () => {
  test('with HEAD, through an edit, a commit and a checkout', async () => {
    editor.write('tracked.png', await discAt(RIGHT));
    await editor.rightClick('tracked.png', 'Compare Saliency with HEAD');
    const { view } = editor;
    await see(view.captions).toHaveText(['Before: tracked.png (HEAD)', 'After: tracked.png']);
    await see(view.summary).toContainText(/^[1-9]\d% of attention moved/);
    editor.commit();
    await see(view.summary).not.toContainText(/[1-9]\d% of attention moved/);
    editor.git('reset', 'HEAD~');
    await see(view.summary).toContainText(/^[1-9]\d% of attention moved/);
  });

  test('with the target of a link, and when the link is pointed elsewhere', async () => {
    editor.write('../outside/target.png', await discAt(LEFT));
    symlinkSync('../outside/target.png', editor.path('link.png'));
    const view = await editor.show('link.png');
    editor.write('../outside/target.png', await discAt(RIGHT));
    await seeDiscAt(view, RIGHT);

    editor.write('../other/target.png', await discAt(LEFT));
    rmSync(editor.path('link.png'));
    symlinkSync('../other/target.png', editor.path('link.png'));
    await seeDiscAt(view, LEFT);
    editor.write('../other/target.png', await discAt(RIGHT));
    await seeDiscAt(view, RIGHT);
  });
});

describe('Compare with HEAD', () => {
  test('says so when the image is new', async () => {
    editor.write('new.png', await discAt());
    await editor.rightClick('new.png', 'Compare Saliency with HEAD');
    await see(editor.notifications).toContainText('new.png: not in HEAD');
  });

  test('is offered on the diff of an image, and not on a text file', async () => {
    editor.write('notes.txt', 'Changed');
    editor.write('tracked.png', await discAt(RIGHT));
    const row = (name: string) => editor.page.locator('.scm-view .resource', { hasText: name });
    await editor.switchTo('Source Control');
    onTestFinished(() => editor.switchTo('Explorer'));
    await editor.pointAtItem(row('notes.txt'), 'Stage Changes');
    await see(editor.page.getByRole('menuitem', { name: 'Saliency' })).toHaveCount(0);
    await editor.page.keyboard.press('Escape');

    await row('tracked.png').click();
    await editor.page.getByRole('button', { name: 'Compare Saliency with HEAD' }).click();
    await see(editor.view.captions.first()).toContainText('(HEAD)');
  });
});

test('a view and its regions follow a renamed image, and a renamed folder', async () => {
  await editor.expand('shots');
  await editor.show('home.png');
  await editor.rename('home.png', 'start.png');
  await see((await editor.viewOf('start.png')).rows('Regions')).toContainText('Disc');
  await see(editor.tabs).toHaveText(['start.png']);

  await editor.compare('left.png', 'start.png');
  await editor.rename('shots', 'screens');
  editor.write('screens/start.png', await discAt(RIGHT));
  await seeDiscAt(await editor.viewOf('start.png'), RIGHT);
  await editor.page.getByRole('tab', { name: /^start\.png/ }).click();
  await see(editor.view.captions).toHaveCount(0);
  await seeDiscAt(editor.view, RIGHT);
  await see(editor.view.rows('Regions')).toContainText('Disc');
  await see(editor.tabs.filter({ hasText: /^start\.png$/ })).toHaveCount(1);
});

test('each pasted image has a view of its own', async () => {
  const copy = async (place: typeof LEFT) =>
    editor.page.evaluate(
      (bytes) =>
        navigator.clipboard.write([
          new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
        ]),
      [...(await discAt(place))],
    );
  // Only a document that has the focus may write to the clipboard.
  await editor.page.locator('.editor-group-watermark').click({ position: { x: 1, y: 1 } });
  await copy(LEFT);
  await editor.run('Show Saliency of Clipboard');
  await seeDiscAt(editor.view, LEFT);
  await copy(RIGHT);
  await editor.view.stage.press('ControlOrMeta+v');
  await seeDiscAt(await editor.viewOf('Pasted image 2'), RIGHT);
  await editor.tabs.first().click();
  await seeDiscAt(await editor.viewOf('Pasted image'), LEFT);
  await see(editor.tabs).toHaveCount(2);
});

test('of two views side by side, each exports and copies its own map, and says so', async () => {
  await editor.show('left.png');
  await editor.run('View: New Editor Group to the Right');
  await editor.rightClick('right.png', 'Show Saliency');
  const views = { left: await editor.viewOf('left.png'), right: await editor.viewOf('right.png') };

  for (const [name, width] of [
    ['left', 640],
    ['right', 800],
  ] as const) {
    await views[name].button('Export as PNG').click();
    await editor.answer('Export Saliency', editor.path(`${name}-map.png`));
    await see(editor.notifications).toContainText(`Exported ${name}-map.png`);
    expect((await sharp(editor.path(`${name}-map.png`)).metadata()).width).toBe(width);
  }

  await editor.tabs.last().click();
  await editor.run('Copy as PNG');
  const copiedWidth = async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType('image/png'))).width;
  };
  await see.poll(() => editor.page.evaluate(copiedWidth).catch(String)).toBe(800);
  await editor.run('Notifications: Clear All Notifications');
});

describe('settings', () => {
  afterEach(() => editor.configure({}));

  test.each([
    ['saliency.blur', 5],
    ['saliency.head', 'no-such-head.safetensors'],
  ])('an error from %s names it, and offers to open it', async (setting, value) => {
    const view = await editor.show('left.png');
    editor.configure({ [setting]: value });
    await see(view.alert).toContainText(setting);
    await view.button(`Open ${setting}`).click();
    await see(editor.page.locator('.settings-editor .search-container')).toContainText(setting);
    await editor.page.keyboard.press('Escape');
  });

  test('Background "Default" overrides the setting, and the JSON names the options that ran', async () => {
    const exported = async () => {
      rmSync(editor.path('ran.json'), { force: true });
      await editor.run('Export Hotspots as JSON');
      await editor.answer('Export Saliency', editor.path('ran.json'));
      await see.poll(() => existsSync(editor.path('ran.json')) && editor.read('ran.json')).toMatch(/}\n$/);
      return JSON.parse(editor.read('ran.json'));
    };
    editor.configure({ 'saliency.background': '#000000', 'saliency.blur': 0.03, 'saliency.fusion': 'average' });
    const view = await editor.show('left.png');
    expect((await exported()).options).toMatchObject({ background: '#000000', blur: 0.03, fusion: 'average' });
    await view.select('Background', 'Default');
    expect((await exported()).options).toMatchObject({ background: '#ffffff', blur: 0.03 });
  });
});
