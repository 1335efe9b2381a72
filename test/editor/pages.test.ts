import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { see } from './support/editor';
import { serve } from './support/site';
import { useEditor } from './support/use-editor';
import { browserOfUser } from './support/user-browser';
import type { View } from './support/view';
import { serveWithVite } from './support/vite';

/** The loop on a live page: from the map to the code, and back to a map that is current. */

const landing = readFileSync(packagePath('samples', 'landing.html'), 'utf8');
const index = landing.replace('</head>', '<link rel="stylesheet" href="extra.css" /></head>');
const button = (size: number) => `a#start { background: #d22; color: #fff; font-size: ${size}px; padding: 20px 40px }`;

const editor = useEditor(() => ({
  files: { 'index.html': index, 'extra.css': '', 'quiet.css': 'h2 { display: none }' },
}));

const press = (key: string) => editor.page.keyboard.press(key);
const row = (view: View, text: string) => view.rows('Elements').filter({ hasText: text });
const cursorLine = () => editor.page.locator('#status\\.editor\\.selection');

beforeEach(() => editor.write('extra.css', ''));

describe('on a Vite dev server', () => {
  let vite: Awaited<ReturnType<typeof serveWithVite>>;
  beforeAll(async () => void (vite = await serveWithVite(editor)));
  afterAll(() => vite.close());

  test("an element's line opens beside the map, and a save shows what it gained", async () => {
    const view = await editor.showPage(vite.url);
    await row(view, '#start').press('Enter');
    const line = index.split('\n').findIndex((text) => text.includes('id="start"')) + 1;
    await see(cursorLine()).toContainText(`Ln ${line},`);
    await see(editor.page.locator('.editor-group-container')).toHaveCount(2);
    await see(view.picture).toBeVisible();

    await press('ControlOrMeta+End');
    await editor.page.keyboard.insertText(`<style>${button(28)}</style>`);
    await press('ControlOrMeta+s');
    await view.choose('Change');
    await see(view.captions).toHaveText(['Before', 'After']);
    editor.write('index.html', index);
  });

  test('a pinned before outlasts changes from outside, and a look at Dark', async () => {
    const view = await editor.showPage(vite.url);
    const numbers = async () => {
      const name = (await row(view, '#start').getAttribute('aria-label', { timeout: 2000 }))!;
      return { share: Number(/([\d.]+)% of/.exec(name)![1]), gain: Number(/\+([\d.]+) points/.exec(name)?.[1]) };
    };
    let { share } = await numbers();
    const first = share;
    const seeGainOverFirst = (least: number) =>
      see(async () => {
        const now = await numbers();
        expect(now.share).toBeGreaterThan(least);
        expect(Math.abs(now.share - first - now.gain)).toBeLessThan(0.2);
        share = now.share;
      }).toPass({ timeout: 60_000 });

    await view.button('Pin as before').click();
    await see(view.button('Pin as before')).toHaveAttribute('aria-pressed', 'true');
    for (const size of [20, 36]) {
      editor.write('extra.css', button(size));
      await seeGainOverFirst(share);
    }
    await view.select('Theme', 'Dark');
    await see.poll(async () => Math.max(...(await view.colourAt(0, 0)))).toBeLessThan(50);
    await view.select('Theme', 'Light');
    await seeGainOverFirst(first);
  });

  test('a suggestion is previewed and copied, its style rule opens, and it closes once the page changes', async () => {
    editor.write('extra.css', '\n\nbody a#start { cursor: pointer }');
    const view = await editor.showPage(vite.url);
    await row(view, '#start').hover();
    await row(view, '#start').getByRole('button', { name: 'Make this stand out' }).click();
    await view.button('Preview').first().click({ timeout: 200_000 });
    await see(row(view, '#start')).toHaveAccessibleName(/\+[\d.]+ points/);
    await view.button('End preview').click();
    await see(row(view, '#start')).not.toHaveAccessibleName(/points/);
    await view.button('Copy CSS').first().click();
    const copied = () => editor.page.evaluate(() => navigator.clipboard.readText());
    await see.poll(copied).toContain('#start');

    await view.button('Open its style rule').click();
    await editor.page.getByRole('option', { name: /extra\.css:3/ }).click();
    await see(cursorLine()).toContainText('Ln 3,');
    editor.write('extra.css', await copied());
    await see(view.button('Preview')).toHaveCount(0);
  }, 400_000);

  test('it is captured as a phone at full length', async () => {
    const view = await editor.showPage(vite.url);
    await view.select('Viewport', 'Phone');
    await see(view.summary).toContainText('390 × 844');
    await view.select('Length', 'Full page');
    await see(view.picture.getByText('Screenful 2')).toBeAttached();
  });
});

test('a bare port is an address, it has one tab, and it comes back with its server', async () => {
  let heading = 'First';
  const site = await serve((_, response) => response.end(`<h1>${heading}</h1>`));
  const view = await editor.showPage(String(site.port));
  await see(row(view, 'First')).toBeVisible();
  heading = 'Second';
  await editor.showPage(`http://localhost:${site.port}/`);
  await see(row(view, 'Second')).toBeVisible();
  await see(editor.tabs).toHaveText([`Saliency: localhost:${site.port}`]);

  site.stop();
  await see(view.alert).toContainText(`localhost:${site.port}`);
  heading = 'Third';
  await site.start();
  await see(row(view, 'Third')).toBeVisible();
});

test("a server's log and build cache set off no capture, and the browser closes with the last page", async () => {
  let loads = 0;
  const site = await serve(({ url }, response) => {
    if (url === '/') for (const file of ['server.log', '.next/trace']) editor.write(file, String(++loads));
    response.end('<h1>Hello</h1>');
  });
  await pause(1000);
  await editor.showPage(site.host);
  const before = loads;
  await pause(3000);
  expect(loads).toBe(before);

  const browsers = () => editor.processes('--remote-debugging-pipe');
  expect(browsers()).not.toEqual([]);
  await editor.closeAll();
  await see.poll(browsers).toEqual([]);
});

test('a page is prepared by hiding, clicking, waiting and CSS, and remembers how', async () => {
  const page = `<h1 id="banner">Cookies</h1><h2>Advert</h2>
    <button onclick="setTimeout(() => document.body.insertAdjacentHTML('beforeend', '<h3>Menu</h3>'), 300)">Open</button>`;
  const site = await serve((_, response) => response.end(page));
  const view = await editor.showPage(site.host);
  for (const [name, selector] of Object.entries({ Hide: '#banner', Click: 'button', 'Wait for': 'h3' })) {
    await view.frame.getByRole('textbox', { name, exact: true }).fill(selector);
    await press('Enter');
    await view.done();
  }
  await view.button('Choose a file…').click();
  await editor.answer('Extra Style Sheet', editor.path('quiet.css'));
  await see(view.rows('Changes').filter({ hasText: 'Advert' })).toContainText('Gone');

  await editor.closeAll();
  await editor.showPage(site.host);
  await see(row(view, 'Menu')).toBeVisible();
  await see(view.rows('Elements')).toHaveCount(2);
});

test('a password and a token are used, also after a reload, and are stored nowhere in the clear', async () => {
  let heading = 'Welcome';
  const site = await serve(({ url, headers }, response) => {
    const isAllowed = headers.authorization === `Basic ${btoa('ada:hunter2pass')}` && url!.endsWith('=t0kenvalue');
    if (isAllowed) response.end(`<h1>${heading}</h1>`);
    else response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
  });
  const view = await editor.showPage(`http://ada:hunter2pass@${site.host}/?token=t0kenvalue`);
  await see(row(view, 'Welcome')).toBeVisible();
  heading = 'Back';
  await editor.reload();
  await see(row(view, 'Back')).toBeVisible();

  const stored = await editor.storedText();
  expect(stored).toContain(site.host);
  expect(/hunter2pass|t0kenvalue/.exec(stored + (await editor.tabs.allInnerTexts()).join())?.[0]).toBeUndefined();

  await editor.run('Forget a Sign-In');
  await editor.page.getByRole('option', { name: site.host }).click();
  await see(view.alert).toContainText('401');
});

test('a sign-in is made in a browser, used for its site, stored nowhere in the clear, and forgotten', async () => {
  const site = await serve(({ url, headers }, response) => {
    if (url === '/login') response.writeHead(302, { 'set-cookie': 'session=c00kievalue', location: '/' }).end();
    else response.end(headers.cookie?.includes('c00kievalue') ? '<h1>Account</h1>' : '<a href="/login">Log in</a>');
  });
  const user = await browserOfUser(editor);
  const view = await editor.showPage(site.host);
  await see(row(view, 'Log in')).toBeVisible();
  await view.button('Sign in…').click();
  const window = await user.window();
  await window.getByRole('link', { name: 'Log in' }).click();
  await window.getByRole('heading', { name: 'Account' }).waitFor();
  await window.close();
  await see(row(view, 'Account')).toBeVisible();
  expect((await editor.storedText()).includes('c00kievalue')).toBe(false);

  await view.button('Sign out').click();
  await see(row(view, 'Log in')).toBeVisible();
  await see(view.button('Sign in…')).toBeVisible();
});

test('an HTML file is audited from the Explorer', async () => {
  await editor.rightClick('index.html', 'Audit Pages…');
  await see(editor.notifications).toContainText('saliency-out/saliency-audit.html');
  await see(editor.tabs).toHaveText(['Saliency Audit']);
  const picture = editor.view.frame.locator('img').first();
  await see
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)))
    .toBeGreaterThan(0);
});

test('the view of an HTML file follows it to another name', async () => {
  editor.write('draft.html', '<h1>Draft</h1>');
  await editor.rightClick('draft.html', 'Show Saliency of Page…');
  const view = await editor.view.done();
  await editor.rename('draft.html', 'final.html');
  await see(editor.tabs).toHaveText(['Saliency: final.html']);
  editor.write('final.html', '<h1>Final</h1>');
  await see(row(view, 'Final')).toBeVisible();
});
