import { readFileSync } from 'node:fs';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
import { Editor, see } from './support/editor';
import { serveWithVite } from './support/vite';

/** Takes the steps of docs/guide.md in a real editor, and writes docs/images: `npx tsx test/editor/pictures.ts`. */

const sample = (name: string) => readFileSync(packagePath('samples', name));
const guide = readFileSync(packagePath('docs', 'guide.md'), 'utf8');
const blockOf = (language: string) => guide.split(`\`\`\`${language}\n`)[1].split('```')[0];

async function walk(editor: Editor, url: string): Promise<void> {
  const { page } = editor;
  const toggleSideBar = () => editor.run('View: Toggle Primary Side Bar Visibility');
  async function shoot(name: string, part = page.locator('body')) {
    // Lets hover cards and scroll bars fade.
    await page.waitForTimeout(1500);
    const picture = sharp(await part.screenshot()).png({ palette: true, dither: 1, effort: 10 });
    await picture.toFile(packagePath('docs', 'images', `${name}.png`));
  }
  const viewAlone = page.locator('iframe.webview.ready');

  let view = await editor.show('landing.png');
  await toggleSideBar();
  await view.choose('Focus');
  await view.button('Hotspot labels').click();
  await view.button('Draw a region').click();
  await view.drag([0.055, 0.56], [0.175, 0.645]);
  await page.keyboard.type('Start\n');
  await view.stage.click({ position: { x: 4, y: 4 } });
  await shoot('focus', viewAlone);
  await toggleSideBar();

  await editor.closeAll();
  editor.write('saliency.config.json', blockOf('json'));
  await editor.open('saliency.config.json');
  await editor.rightClick('saliency.config.json', 'Run Saliency Checks');
  await see(page.locator('.markers-panel')).toContainText('#start');
  await shoot('check');
  await editor.run('View: Toggle Problems');

  await editor.closeAll();
  await toggleSideBar();
  view = await editor.showPage(url);
  await view.choose('Path');
  await shoot('path', viewAlone);
  await view.choose('Overlay');
  await view.marker(2).hover({ force: true });
  await shoot('hero');

  const start = view.rows('Elements').filter({ hasText: '#start' });
  await view.choose('Buttons and links');
  console.log('Before:', await start.getAttribute('aria-label'));
  await start.hover();
  await start.getByRole('button', { name: 'Make this stand out' }).click();
  await view.button('Preview').first().click({ timeout: 300_000 });
  await see(view.captions.last()).toHaveText('With the suggestion');
  await page.mouse.move(0, 0);
  await shoot('suggest', viewAlone);
  await view.button('Close the suggestions').click();

  editor.write('index.html', editor.read('index.html').replace(/#start \{[^}]*\}/, blockOf('css').trim()));
  await see(start).toHaveAccessibleName(/\+[\d.]+ points$/);
  console.log('After:', await start.getAttribute('aria-label'));
  await view.choose('Change');
  await page.mouse.move(0, 0);
  await shoot('change', viewAlone);
  await editor.run('Run Saliency Checks');
  await see(editor.notifications).toContainText('passed');
}

async function main(): Promise<void> {
  const editor = new Editor();
  try {
    await editor.start({
      files: {
        'index.html': sample('landing.html'),
        'landing.png': sample('landing.png'),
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
