import { readFileSync, rmSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { discAt, LEFT, RIGHT, seeDiscAt } from './support/discs';
import { see } from './support/editor';
import { useEditor } from './support/use-editor';

const CONFIG = 'saliency.config.json';
const AROUND_LEFT = { name: 'Disc', x: 100, y: 60, width: 120, height: 120 };
const landing = readFileSync(packagePath('samples', 'landing.html'), 'utf8');

const editor = useEditor(async () => ({
  settings: { 'saliency.model': 'scafi' },
  files: {
    'after.png': await discAt(RIGHT, 1280, 800),
    'disc.png': await discAt(),
    'index.html': landing,
  },
}));

const press = (key: string) => editor.page.keyboard.press(key);
const savedRegions = () => JSON.parse(editor.read(CONFIG).replace(/\/\/.*/, '')).regions['disc.png'];
const seeSaved = (regions: unknown) => see(() => expect(savedRegions()).toEqual(regions)).toPass({ timeout: 30_000 });
const near = (pixels: number) => expect.toSatisfy((value) => Math.abs(value - pixels) <= 2);

beforeEach(() => rmSync(editor.path(CONFIG), { force: true }));

describe('regions', () => {
  test('are drawn, named, moved and resized by mouse, and saved beside what the user wrote', async () => {
    editor.write(CONFIG, '{\n\t// Ours\n\t"checks": [ ]\n}\n');
    const view = await editor.show('disc.png');
    await view.button('Draw a region').click();
    await view.drag([0.15, 0.15], [0.35, 0.45]);
    await editor.page.keyboard.type('<i>Disc\n');
    await see(view.rows('Regions')).toHaveAccessibleName(/^<i>Disc, rank 1, [\d.]+% of attention, [\d.]+× its area$/);
    await seeSaved([{ name: '<i>Disc', x: near(96), y: near(60), width: near(128), height: near(120) }]);
    expect(editor.read(CONFIG)).toContain('{\n\t// Ours\n\t"checks": [ ],\n');

    await view.drag([0.17, 0.4], [0.67, 0.8]);
    await view.drag([0.85, 0.85], [0.95, 0.95]);
    await seeSaved([{ name: '<i>Disc', x: near(416), y: near(220), width: near(192), height: near(160) }]);
  });

  test('are added, moved, resized, deleted and brought back by keyboard', async () => {
    const view = await editor.show('disc.png');
    await view.stage.press('r');
    await editor.page.keyboard.type('Middle\n');
    const middle = { name: 'Middle', x: 256, y: 167, width: 128, height: 67 };
    await seeSaved([middle]);
    for (const key of ['ArrowRight', 'Alt+ArrowLeft', 'Shift+ArrowDown']) await press(key);
    const changed = { ...middle, x: 263, height: 75 };
    await seeSaved([changed]);
    await press('Delete');
    await seeSaved(undefined);
    await press('ControlOrMeta+z');
    await seeSaved([changed]);
    await press('ControlOrMeta+z');
    await seeSaved([{ ...middle, x: 263 }]);
    await press('ControlOrMeta+Shift+z');
    await seeSaved([changed]);
  });

  test('join unsaved edits of the configuration, and leave saving to the user', async () => {
    editor.write(CONFIG, '');
    await editor.open(CONFIG);
    await editor.page.keyboard.insertText('// Unsaved');
    const view = await editor.show('disc.png');
    await view.stage.press('r');
    await editor.page.keyboard.type('Middle\n');
    await editor.page.getByRole('tab', { name: CONFIG }).click();
    await see(editor.page.locator('.editor-instance .view-lines')).toContainText('Middle');
    expect(editor.read(CONFIG)).toBe('');
    await press('ControlOrMeta+s');
    await seeSaved([expect.objectContaining({ name: 'Middle' })]);
    expect(editor.read(CONFIG)).toContain('// Unsaved');
  });

  test('leave a configuration that does not parse as it is, and show once it is mended', async () => {
    editor.write(CONFIG, '{ "regions": ');
    const view = await editor.show('disc.png');
    await view.button('Add a region').click();
    await see(view.alert).toContainText(/saliency.config.json:1:\d+: not valid JSON/);
    await see(view.rows('Regions')).toHaveCount(0);
    expect(editor.read(CONFIG)).toBe('{ "regions": ');

    editor.write(CONFIG, JSON.stringify({ regions: { 'disc.png': [AROUND_LEFT] } }));
    await see(view.rows('Regions')).toContainText('Disc');
  });
});

describe('compare', () => {
  test('shows two images of different sizes with linked zoom, and what a region lost, also after a reload', async () => {
    editor.write(CONFIG, JSON.stringify({ regions: { 'disc.png': [AROUND_LEFT] } }));
    const view = await editor.compare('disc.png', 'after.png');
    await see(view.captions).toHaveText(['Before: disc.png', 'After: after.png']);
    await seeDiscAt(view, RIGHT);
    await see(view.rows('Regions')).toHaveAccessibleName(/^Disc, .*, −[\d.]+ points$/);

    await view.button(/Zoom to 100%/).click();
    for (const picture of await view.frame.locator('.picture').all()) await see(picture).toHaveCSS('width', '1280px');

    await editor.reload();
    await see(view.captions).toHaveCount(2);
    await see(view.picture).toHaveCSS('width', '1280px');
  });

  test('keeps the saved regions when the image before has a configuration that does not parse', async () => {
    editor.write(CONFIG, JSON.stringify({ regions: { 'disc.png': [AROUND_LEFT] } }));
    editor.write(`old/${CONFIG}`, '{');
    editor.write('old/earlier.png', await discAt(RIGHT));
    await editor.file('old').click();
    const view = await editor.compare('earlier.png', 'disc.png');
    await view.stage.press('r');
    await editor.page.keyboard.type('Middle\n');
    await seeSaved([AROUND_LEFT, expect.objectContaining({ name: 'Middle' })]);
    rmSync(editor.path('old'), { recursive: true });
  });
});

describe('checks', () => {
  const problems = () => editor.page.locator('.markers-panel');

  test('show a miss in Problems on its line, until the image is mended or the configuration is deleted', async () => {
    editor.write('checked.png', await discAt(RIGHT));
    const { name, ...box } = AROUND_LEFT;
    editor.write(
      CONFIG,
      `{ "checks": [
        { "image": "checked.png", "model": "cas", "name": "${name}", "expect": [{ "box": ${JSON.stringify(box)},
          "minShare": 0.2 }] },
        { "page": "index.html", "model": "cas", "expect": [{ "selector": "#nothing", "minShare": 0 }] }] }`,
    );
    await editor.rightClick(CONFIG, 'Run Saliency Checks');
    await see(problems()).toContainText(/20(\.0)?%.*\[Ln 3,/);
    await see(problems()).toContainText(/#nothing.*\[Ln 4,/);

    editor.write('checked.png', await discAt(LEFT));
    await see(problems()).not.toContainText('[Ln 3,');
    rmSync(editor.path(CONFIG));
    await see(problems()).toContainText('No problems');
    await editor.run('View: Toggle Problems');
  });

  test('are completed from the schema', async () => {
    editor.write(CONFIG, '{ "checks": [{ "expect": [{ \n}] }] }');
    await editor.open(CONFIG);
    await press('End');
    await see(async () => {
      await press('Escape');
      await press('Control+Space');
      await see(editor.page.locator('.suggest-widget')).toContainText('minShare', { timeout: 3000 });
    }).toPass({ timeout: 60_000 });
  });
});
