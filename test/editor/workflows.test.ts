import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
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
const savedRegions = (name: string) => parse(editor.read(CONFIG)).regions[name];
const seeSaved = (regions: object[], name = 'disc.png') =>
  see(() => expect(savedRegions(name)).toMatchObject(regions)).toPass({ timeout: 60_000 });
const near = (pixels: number) => expect.toSatisfy((value) => Math.abs(value - pixels) <= 2);

beforeEach(() => rmSync(editor.path(CONFIG), { force: true }));

describe('regions', () => {
  test('are saved beside what the user wrote, and keep their place when the image is exported at twice the size', async () => {
    editor.write(CONFIG, '{\n\t// Ours\n\t"checks": [ ]\n}\n');
    editor.write('scaled.png', await discAt());
    const view = await editor.show('scaled.png');
    await view.button('Draw a region').click();
    await view.drag([0.15, 0.15], [0.35, 0.45]);
    await editor.page.keyboard.type('<i>Disc\n');
    const drawn = { name: '<i>Disc', x: near(96), y: near(60), width: near(128), height: near(120) };
    await seeSaved([{ ...drawn, imageSize: '640x400' }], 'scaled.png');
    expect(editor.read(CONFIG)).toContain('{\n\t// Ours\n\t"checks": [ ],\n');

    const share = async () => Number(/([\d.]+)% of/.exec(await view.rows('Regions').innerText())![1]);
    const first = await share();
    editor.write(
      'scaled.png',
      await sharp(await discAt())
        .resize(1280)
        .toBuffer(),
    );
    await see(view.summary).toContainText('1280 × 800');
    expect(Math.abs((await share()) / first - 1)).toBeLessThan(0.1);
  });

  test("come back with the user's own fields and comments when a deletion is undone", async () => {
    const region = JSON.stringify({ ...AROUND_LEFT, owner: 'design' }).replace('"x"', '/* Agreed */ "x"');
    editor.write(CONFIG, `{ "regions": { "disc.png": [${region}] } }`);
    const view = await editor.show('disc.png');
    await view.rows('Regions').press('Delete');
    await see.poll(() => editor.read(CONFIG)).not.toContain('Disc');
    await view.button('Undo').click();
    await see.poll(() => editor.read(CONFIG)).toContain(region);
  });

  test('come before the map, so that one drawn at once is not lost under them', async () => {
    editor.write(CONFIG, JSON.stringify({ regions: { 'disc.png': [AROUND_LEFT] } }));
    await editor.show('disc.png');
    await editor.closeAll();

    // A named pipe above the workspace is a configuration that takes as long to read as we like.
    const slow = join(editor.home, CONFIG);
    execFileSync('mkfifo', [slow]);
    await editor.rightClick('disc.png', 'Show Saliency');
    const pipe = await open(slow, 'w');
    rmSync(slow);
    const { view } = editor;
    await view.stage.waitFor();
    await editor.page.waitForTimeout(2000);
    const maps = await view.picture.locator('canvas').count();
    await pipe.close();
    expect(maps).toBe(0);

    await (await view.done()).stage.press('r');
    await editor.page.keyboard.type('Middle\n');
    await seeSaved([AROUND_LEFT, expect.objectContaining({ name: 'Middle' })]);
  });

  test('are saved for a page', async () => {
    await editor.rightClick('index.html', 'Show Saliency of Page…');
    const view = await editor.view.done();
    await view.stage.press('r');
    await editor.page.keyboard.type('Middle\n');
    await see(() => expect(editor.read(CONFIG)).toMatch(/index\.html.*Middle/s)).toPass({ timeout: 60_000 });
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
  test('shows what a region of the image before lost, and renames it for good', async () => {
    editor.write(CONFIG, JSON.stringify({ regions: { 'disc.png': [AROUND_LEFT] } }));
    const view = await editor.compare('disc.png', 'after.png');
    await see(view.captions).toHaveText(['Before: disc.png', 'After: after.png']);
    await seeDiscAt(view, RIGHT);
    await see(view.rows('Regions')).toHaveAccessibleName(/^Disc, .*, −[\d.]+ points$/);

    await view.rows('Regions').press('F2');
    await editor.page.keyboard.type('Dot\n');
    await seeSaved([{ ...AROUND_LEFT, name: 'Dot' }]);

    await editor.reload();
    await see(view.captions).toHaveCount(2);
    await see(view.rows('Regions')).toContainText('Dot');
  });

  test('keeps the saved regions when the image before has a configuration that does not parse', async () => {
    editor.write(CONFIG, JSON.stringify({ regions: { 'disc.png': [AROUND_LEFT] } }));
    editor.write(`old/${CONFIG}`, '{');
    editor.write('old/earlier.png', await discAt(RIGHT));
    onTestFinished(() => rmSync(editor.path('old'), { recursive: true }));
    await editor.expand('old');
    const view = await editor.compare('earlier.png', 'disc.png');
    await view.stage.press('r');
    await editor.page.keyboard.type('Middle\n');
    await seeSaved([AROUND_LEFT, expect.objectContaining({ name: 'Middle' })]);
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
    await see(async () => {
      // The editor may still show the text that the file had before.
      for (const key of ['Escape', 'ControlOrMeta+Home', 'End', 'Control+Space']) await press(key);
      await see(editor.page.locator('.suggest-widget')).toContainText('minShare', { timeout: 3000 });
    }).toPass({ timeout: 60_000 });
  });
});
