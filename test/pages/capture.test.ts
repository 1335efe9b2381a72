import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Camera } from '../../server/capture/camera';
import { sharp } from '../../server/images/sharp';
import { discPng } from '../support/pictures';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { colourAt, html, serve, texts, useCamera } from './site';

const { camera, capture } = useCamera();

it.each([
  [{}, '1280 720 light mouse'],
  [{ viewport: 'phone', colorScheme: 'dark' }, '390 844 dark touch'],
  [{ viewport: '1000x600' }, '1000 600 light mouse'],
] as const)('captures with %o', async (settings, seen) => {
  const shot = await capture(
    `<meta name="viewport" content="width=device-width"><p></p><script>const is = (query) => matchMedia(query).matches;
    document.querySelector('p').append([innerWidth, innerHeight, is('(prefers-color-scheme: dark)') ? 'dark' : 'light', is('(pointer: coarse)') ? 'touch' : 'mouse'].join(' '))</script>`,
    settings,
  );
  expect(texts(shot)).toEqual([seen]);
  expect(await sharp(shot.png).metadata()).toMatchObject({ width: shot.width, height: shot.screenHeight });
});

it('is served what a phone is, and shrinks a page that has no viewport tag', async () => {
  const shot = await capture(
    `<p></p><button style="position: absolute; left: 880px; top: 500px; width: 100px; height: 50px; border: 0; background: #f00">Go</button>
    <script>document.querySelector('p').append(/Mobi/.test(navigator.userAgent) + ' ' + innerWidth)</script>`,
    { viewport: 'phone' },
  );
  expect(texts(shot)).toEqual(['true 980', 'Go']);
  expect(shot.elements[1].box).toMatchObject({ x: expect.closeTo(350, 0), y: expect.closeTo(199, 0) });
  expect(await colourAt(shot, 353, 202)).toEqual([255, 0, 0]);
});

it('knows the direction of a page', async () => {
  expect((await capture('<html dir="rtl"><h1>שלום</h1>')).direction).toBe('rtl');
});

it('opens a file with an awkward name, and a host without its scheme', async () => {
  const folder = scratch({ 'a #1 100%.html': html('<h1>File</h1>') });
  expect(texts(await camera.capture({ page: 'a #1 100%.html' }, { folder }))).toEqual(['File']);
  const { url } = await serve({ '/': '<h1>Served</h1>' });
  expect(texts(await camera.capture({ page: new URL(url).host }))).toEqual(['Served']);
});

it('waits for fetched data, and for lazy pictures and sections far down', async () => {
  const png = await discPng();
  const { url } = await serve({
    '/': `<h1>Loading</h1><div style="height: 9000px"></div><img loading="lazy" src="/late.png"><p id="late" style="opacity: 0">Revealed</p><script>
      fetch('/data').then((r) => r.text()).then((text) => (document.querySelector('h1').textContent = text));
      new IntersectionObserver(([entry]) => entry.isIntersecting && (late.style.opacity = 1)).observe(late)</script>`,
    '/data': (_, response) => setTimeout(() => response.end('Loaded'), 500),
    '/late.png': (_, response) => setTimeout(() => response.end(png), 500),
  });
  const shot = await camera.capture({ page: url, fullPage: true });
  expect(texts(shot)).toEqual(['Loaded', '', 'Revealed']);
  expect(shot.elements[1].box).toMatchObject({ width: 320, height: 200 });
});

it('stops animations, so that two captures are the same', async () => {
  const page = `<style>@keyframes in { from { opacity: 0; translate: 500px } } @keyframes spin { to { rotate: 1turn } }</style>
    <h1 style="animation: in 60s">Arrives</h1><p style="animation: spin 1s infinite linear">Spins</p><input autofocus>`;
  const [first, second] = [await capture(page), await capture(page)];
  expect(first.elements[0]).toMatchObject({ text: 'Arrives', box: { x: 0 } });
  expect(Buffer.compare(first.png, second.png)).toBe(0);
});

it('starts each capture with no cookies or storage', async () => {
  const { url } = await serve({
    '/': `<script>document.write('<p>' + (document.cookie || localStorage.seen || 'New')); document.cookie = localStorage.seen = 'Seen'</script>`,
  });
  for (const visit of [1, 2]) expect(texts(await camera.capture({ page: url })), `visit ${visit}`).toEqual(['New']);
});

it('works under a strict content security policy', async () => {
  const { url } = await serve({
    '/': (_, response) =>
      response.writeHead(200, { 'content-security-policy': "default-src 'none'" }).end(html('<h1>Strict</h1>')),
  });
  expect(texts(await camera.capture({ page: url }))).toEqual(['Strict']);
});

it('follows a script to another page, and tells of that and of a missing style sheet', async () => {
  const { url } = await serve({
    '/': '<script>setTimeout(() => location.assign("/sign-in"), 300)</script>',
    '/sign-in': '<link rel="stylesheet" href="/gone.css"><h1>Sign in</h1>',
  });
  const shot = await camera.capture({ page: url.replace('//', '//user:secret@') });
  expect(texts(shot)).toEqual(['Sign in']);
  expect(shot.notes).toEqual([`The page led to ${url}sign-in.`, `Could not load ${url}gone.css.`]);
});

describe('faults', () => {
  it.each([
    ['missing', {}, 'the server answered 404 Not Found'],
    ['broken', {}, 'the server answered 500 Internal Server Error'],
    ['cut', {}, 'the server closed the connection without an answer'],
    ['loop', {}, 'it redirects in a loop'],
    ['download', {}, 'it is a download, not a page'],
    ['blank', {}, 'the page is blank. A script failed: boom'],
    ['silent', { timeout: 1 }, 'timed out after 1 s, waiting for the page to load'],
    ['busy', { timeout: 1 }, 'timed out after 1 s, waiting for the page to load'],
    ['fine', { timeout: 4, waitFor: '#never' }, 'timed out after 4 s, waiting for #never to show'],
  ])('/%s', async (path, settings, cause) => {
    const { url } = await serve({
      '/broken': (_, response) => response.writeHead(500).end(html('<h1>Oops</h1>')),
      '/cut': (_, response) => response.destroy(),
      '/loop': (_, response) => response.writeHead(302, { location: '/loop' }).end(),
      '/download': (_, response) => response.writeHead(200, { 'content-disposition': 'attachment' }).end('data'),
      '/blank': '<script>throw new Error("boom")</script>',
      '/silent': () => undefined,
      '/busy': '<script>for (;;);</script>',
      '/fine': '<h1>Fine</h1>',
    });
    await expect(camera.capture({ page: url + path, ...settings })).rejects.toMatchObject({
      kind: 'input',
      message: `${url}${path}: ${cause}`,
    });
  });

  it('a server that has stopped', async () => {
    const { url, server } = await serve({});
    server.close();
    await expect(camera.capture({ page: url })).rejects.toThrow(
      `${url}: nothing is listening there. Is the server running?`,
    );
  });

  it.each([
    [{ page: 'gone.html' }, 'gone.html: no such file or directory'],
    [{ page: '.' }, 'is a folder'],
    [{ page: 'http://' }, 'not a valid http, https or file URL'],
    [{ page: 'gone.html', viewport: '0x0' }, 'viewport: expected desktop, tablet, phone or a size'],
  ])('%o', (request, message) => expect(camera.capture(request, { folder: scratch() })).rejects.toThrow(message));

  it('a browser that is missing or does not start', async () => {
    const page = join(scratch({ 'a.html': 'a' }), 'a.html');
    await expect(new Camera('no-such-browser').capture({ page })).rejects.toMatchObject({ kind: 'setup' });
    await expect(new Camera(process.execPath).capture({ page })).rejects.toThrow('did not start');
  });

  // Other systems keep their browsers in fixed places, which a test cannot hide.
  it.runIf(process.platform === 'linux')('a machine with no browser', async () => {
    const cwd = scratch({ 'a.html': 'a' });
    const { status, stderr } = await saliency(['page', 'a.html'], {
      cwd,
      env: { PATH: '', SALIENCY_BROWSER: '', PLAYWRIGHT_BROWSERS_PATH: cwd },
    });
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('needs Chrome, Edge or Chromium, and none was found'),
    ]);
  });

  it('a cancelled capture', async () => {
    const controller = new AbortController();
    const { url } = await serve({ '/': () => controller.abort() });
    await expect(camera.capture({ page: url }, { signal: controller.signal })).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

it("follows edits on Vite's dev server, and names its build errors", async () => {
  const root = scratch({
    'index.html': html('<script type="module" src="/main.ts"></script>'),
    'main.ts': 'document.body.append("First" as string)',
  });
  const vite = await (
    await createServer({ root, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } })
  ).listen();
  onTestFinished(() => vite.close());
  const page = vite.resolvedUrls!.local[0];
  expect(texts(await camera.capture({ page }))).toEqual(['First']);

  writeFileSync(join(root, 'main.ts'), 'document.body.append("Second")');
  expect(texts(await camera.capture({ page }))).toEqual(['Second']);

  writeFileSync(join(root, 'main.ts'), 'import x from "./missing"; x()');
  await expect(camera.capture({ page })).rejects.toThrow(/the dev server shows an error: .*missing/);
});
