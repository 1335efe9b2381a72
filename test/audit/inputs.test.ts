import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { listSubjects } from '../../server/api/audit/inputs/inputs';
import { scratch } from '../support/scratch';

const urlset = (...pages: string[]) =>
  `<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${pages.map((page) => `<url><loc> ${page} </loc></url>`).join('')}</urlset>`;
const sitemapIndex = (...sitemaps: string[]) =>
  `<sitemapindex>${sitemaps.map((sitemap) => `<sitemap><loc>${sitemap}</loc></sitemap>`).join('')}</sitemapindex>`;
const STORIES = JSON.stringify({
  v: 5,
  entries: {
    'card--docs': { id: 'card--docs', title: 'Card', name: 'Docs', type: 'docs' },
    'card--wide': { id: 'card--wide', title: 'Card', name: 'Wide', type: 'story' },
  },
});

async function serve(files: (url: string) => Record<string, string | Buffer>) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    const body = files(url)[request.url!.split('?')[0]];
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, asked };
}

async function list(inputs: string[], more = {}) {
  const { subjects, notes, close } = await listSubjects({ inputs, limit: 50, ...more });
  onTestFinished(close);
  return { subjects, notes, names: subjects.map(({ name }) => name) };
}

it('follows an index to its sitemaps, compressed or not, and goes on past one that is missing', async () => {
  const { url } = await serve((url) => ({
    '/sitemap.xml': sitemapIndex(`${url}/a.xml`, `${url}/gone.xml`, `${url}/b.xml.gz`, `${url}/sitemap.xml`),
    '/a.xml': urlset(`${url}/`, `${url}/shop?size=2&amp;page=3`),
    '/b.xml.gz': gzipSync(urlset(`<![CDATA[${url}/about]]>`, `${url}/`)),
  }));
  expect((await list([`${url}/sitemap.xml`])).subjects).toMatchObject([
    { page: `${url}/` },
    { page: `${url}/shop?size=2&page=3` },
    { error: expect.stringMatching(/gone.xml: the server answered 404/) },
    { page: `${url}/about` },
  ]);
});

it("takes a dev server's sitemap to mean its own pages, and follows it nowhere else", async () => {
  const other = await serve(() => ({}));
  const { url } = await serve(() => ({
    '/sitemap.xml': urlset('https://shop.example/cart', `${other.url}/admin`, `file://${scratch()}/notes.html`),
  }));
  const { names, notes } = await list([`${url}/sitemap.xml`]);
  expect(names).toEqual([`${url}/cart`]);
  expect(notes[0]).toContain('left out 2 links');
  expect(other.asked).toEqual([]);
});

it('stops at the limit, says so, and reads no further sitemap', async () => {
  const { url, asked } = await serve((url) => ({
    '/sitemap.xml': sitemapIndex(`${url}/a.xml`, `${url}/b.xml`),
    '/a.xml': urlset(`${url}/1`, `${url}/2`, `${url}/3`),
  }));
  const { names, notes } = await list([`${url}/sitemap.xml`], { limit: 2 });
  expect(names).toEqual([`${url}/1`, `${url}/2`]);
  expect(notes[0]).toContain('The first 2 were audited');
  expect(asked).not.toContain('/b.xml');
});

it('reads the sitemaps that lie beside an index file', async () => {
  const folder = scratch({
    'sitemap.xml': sitemapIndex('https://shop.example/sitemap-0.xml'),
    'sitemap-0.xml': urlset('https://shop.example/cart'),
  });
  expect((await list([join(folder, 'sitemap.xml')])).names).toEqual(['https://shop.example/cart']);
});

it('tells a Storybook from a site by its index, and lists its stories without its docs', async () => {
  const storybook = await serve(() => ({ '/index.json': STORIES }));
  const site = await serve(() => ({ '/index.json': '[{ "title": "A post" }]' }));
  const story = { name: 'Card: Wide', page: `${storybook.url}/iframe.html?id=card--wide&viewMode=story` };
  expect((await list([storybook.url, site.url])).subjects).toEqual([story, { name: expect.any(String), page: `${site.url}/` }]);
  expect((await list([`${storybook.url}/index.json`])).subjects).toEqual([story]);
});

it('serves a built Storybook', async () => {
  const folder = scratch({ 'index.json': STORIES, 'iframe.html': 'the frame' });
  for (const input of [folder, join(folder, 'index.json')]) {
    const [story] = (await list([input])).subjects as { page: string }[];
    expect(await (await fetch(story.page)).text()).toBe('the frame');
  }
});

it("takes a folder's pages, or its images if it has none, and never an earlier output", async () => {
  const empty = Object.fromEntries(
    ['site/a/b.html', 'site/z.html', 'site/index.html', 'site/logo.png', 'site/node_modules/x.html', 'site/saliency-audit.html']
      .concat('shots/10.png', 'shots/9.jpg', 'shots/saliency-out/9.map.png')
      .map((name) => [name, '']),
  );
  const root = scratch(empty);
  const { names } = await list([join(root, 'site'), join(root, 'shots')], { roots: [root] });
  expect(names).toEqual(['site/index.html', 'site/z.html', 'site/a/b.html', 'shots/9.jpg', 'shots/10.png']);
});

it('gives each faulty input one line, with no secret in it', async () => {
  const root = scratch({ 'feed.xml': '<rss/>', 'data.json': '{}', 'empty/.keep': '', 'index.json': STORIES });
  const { url } = await serve(() => ({}));
  const files = ['gone.png', 'feed.xml', 'data.json', 'empty', 'index.json'].map((name) => join(root, name));
  const { subjects } = await list([...files, `${url.replace('//', '//me:hunter2@')}/sitemap.xml?token=hunter2`], { roots: [root] });
  expect(subjects.map((subject) => 'error' in subject && subject.error)).toEqual([
    'gone.png: no such file or directory',
    'feed.xml: not a sitemap: it has neither <urlset> nor <sitemapindex>',
    "data.json: not a Storybook's index",
    'empty: it has no pages or images',
    expect.stringContaining('no iframe.html beside it'),
    expect.stringContaining('answered 404'),
  ]);
  expect(JSON.stringify(subjects)).not.toContain('hunter2');
});
