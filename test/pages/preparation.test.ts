import { expect, it } from 'vitest';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { colourAt, html, serve, texts, useCamera } from './site';

const { camera, capture } = useCamera();

const BANNER = '<div id="banner" role="dialog">Cookies <button onclick="banner.remove()">Accept</button></div>';

it.each([
  { hide: ['#banner'] },
  { hide: ['role=dialog'] },
  { click: ['text=Accept'] },
  { click: ['button'], hide: ['#banner'] },
  { cssText: '#banner { display: none }' },
])('takes away a banner that comes late, with %o', async (settings) => {
  const shot = await capture(
    `<h1>Shop</h1><script>setTimeout(() => document.body.insertAdjacentHTML('beforeend', '${BANNER}'), 200)</script>`,
    settings,
  );
  expect(texts(shot)).toEqual(['Shop']);
});

it('clicks in order, in a frame too, and leaves nothing hovered or scrolled', async () => {
  const { url } = await serve({
    '/': `<style>a { display: block; height: 50px; background: #00f } a:hover { background: #f00 }</style><iframe src="/inner"></iframe><a id="next" href="/next" hidden>Next</a>`,
    '/inner': `<button onclick="parent.next.hidden = false">Agree</button>`,
    '/next': `<style>p { margin: 0; height: 2000px; background: #00f } p:hover { background: #f00 }</style><p id="out">Closed</p><button onclick="out.innerText = 'Open'">More</button>`,
  });
  const shot = await camera.capture({ page: url, click: ['text=Agree', '#next', 'text=More'] });
  expect([texts(shot), shot.notes, shot.url, await colourAt(shot, 600, 300)]).toEqual([
    ['Open'],
    [],
    `${url}next`,
    [0, 0, 255],
  ]);
});

it('names a selector that does not serve', async () => {
  expect((await capture('<h1>Shop</h1>', { hide: ['#typo'] })).notes).toEqual(['Nothing to hide matched #typo.']);
  await expect(capture('<h1>Shop</h1>', { hide: ['a['] })).rejects.toThrow('a[ cannot be looked up');
  await expect(capture('<h1>Shop</h1>', { click: ['#typo'] })).rejects.toThrow('#typo matches nothing that shows');
});

it('signs in with a storage state, and adds a style sheet under a strict policy', async () => {
  const { url } = await serve({
    '/': (request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': "default-src 'none'" })
        .end(html(`<h1>${request.headers.cookie ?? 'Sign in'}</h1><p>Advert</p>`)),
  });
  const cookies = [{ name: 'user', value: 'known', url }];
  const cwd = scratch({
    'state.json': `\ufeff${JSON.stringify({ cookies })}`,
    'a.css': '\ufeffp { display: none }',
    'bad.json': '{ "token": "s3cret"',
  });
  const { stdout, stderr } = await saliency(
    ['page', url, '--storage-state', 'state.json', '--css', 'a.css', '--json'],
    { cwd },
  );
  expect(texts(JSON.parse(stdout)), stderr).toEqual(['user=known']);
  await expect(camera.capture({ page: url, storageState: 'bad.json' }, { folder: cwd })).rejects.toThrow(
    /^bad.json: not a Playwright storage state, which is JSON with cookies and origins$/,
  );
});
