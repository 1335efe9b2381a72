import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
import { Editor, see } from './support/editor';
import { serveWithVite } from './support/vite';

/** Takes the steps of docs/guide.md in a real editor, and writes its pictures: `npx tsx test/editor/pictures.ts`. */

const sample = (name: string) => readFileSync(packagePath('samples', name));
const guide = readFileSync(packagePath('docs', 'guide.md'), 'utf8');
const blockOf = (language: string) => guide.split(`\`\`\`${language}\n`)[1].split('```')[0];

async function walk(editor: Editor, url: string): Promise<void> {
  const { page } = editor;
  async function shoot(name: string) {
    await page.waitForTimeout(1000);
    const picture = sharp(await page.screenshot()).png({ compressionLevel: 9 });
    await picture.toFile(packagePath('docs', 'images', `${name}.png`));
  }
  async function toggleSideBar() {
    await editor.run('View: Toggle Primary Side Bar Visibility');
  }

  // The status bar should show the time of a warm daemon.
  await editor.show('mirrored.png');
  await editor.closeAll();
  rmSync(editor.path('mirrored.png'));

  let view = await editor.show('landing.png');
  await toggleSideBar();
  await view.marker(1).hover();
  await shoot('hero');
  await view.choose('Focus');
  await view.button('Hotspot numbers').click();
  await view.button('Draw a region').click();
  await view.drag([0.055, 0.56], [0.175, 0.645]);
  await page.keyboard.type('Start\n');
  await shoot('focus');
  await toggleSideBar();

  await editor.closeAll();
  editor.write('saliency.config.json', blockOf('json'));
  await editor.open('saliency.config.json');
  await editor.rightClick('saliency.config.json', 'Run Saliency Checks');
  await see(page.locator('.markers-panel')).toContainText('#start');
  await shoot('check');
  await editor.run('View: Toggle Problems');

  await editor.closeAll();
  await editor.open('index.html');
  await toggleSideBar();
  view = await editor.showPage(url);
  const start = view.rows('Elements').filter({ hasText: '#start' });
  console.log('Before:', await start.getAttribute('aria-label'));
  await page.getByRole('tab', { name: /^index\.html/ }).click();
  const lines = editor.read('index.html').split('\n');
  const first = lines.findIndex((line) => line.includes('#start {'));
  await page.keyboard.press('Control+g');
  await page.keyboard.type(`${first + 1}\n`);
  await start.hover();
  await shoot('page');

  const length = lines.slice(first).findIndex((line) => line.includes('}')) + 1;
  for (let line = 0; line < length; line++) await page.keyboard.press('Shift+ArrowDown');
  await page.evaluate((text) => navigator.clipboard.writeText(text), blockOf('css').replace(/^(?=.)/gm, '      '));
  await page.keyboard.press('ControlOrMeta+v');
  await see(page.locator('.tab.dirty')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+s');
  await see(start).toHaveAccessibleName(/\+[\d.]+ points$/);
  console.log('After:', await start.getAttribute('aria-label'));
  await start.hover();
  await shoot('saved');

  await view.choose('Change');
  await view.button('Hotspot numbers').click();
  await editor.run('View: Toggle Maximize Editor Group');
  await page.mouse.move(0, 0);
  await shoot('change');
  await editor.run('Run Saliency Checks');
  await see(editor.notifications).toContainText('passed');
}

async function main(): Promise<void> {
  const editor = new Editor();
  mkdirSync(packagePath('docs', 'images'), { recursive: true });
  try {
    await editor.start({
      files: {
        'index.html': sample('landing.html'),
        'landing.png': sample('landing.png'),
        'mirrored.png': await sharp(sample('landing.png')).flop().toBuffer(),
      },
      settings: { 'breadcrumbs.enabled': false, 'editor.minimap.enabled': false, 'editor.stickyScroll.enabled': false },
      window: { viewport: { width: 1360, height: 720 }, deviceScaleFactor: 1.5 },
    });
    const vite = await serveWithVite(editor);
    await walk(editor, vite.url).finally(vite.close);
  } finally {
    await editor.stop();
  }
}

void main();
