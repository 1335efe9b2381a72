import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { capturePage, withLivePage } from '../../server/api/page';
import { createServices } from '../../server/api/services';
import { findSource } from '../../server/api/source';
import { findMatches } from '../../server/capture/elements/locate';
import { SourceFiles } from '../../server/capture/source/files';
import { locateMarks } from '../../server/capture/source/marks';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { serveTemplate } from '../support/templates';
import { serve } from './site';

const services = createServices(DEFAULT_SETTINGS);
afterAll(() => services.dispose());

const MENU = `<link rel="stylesheet" href="/menu.css">
<style>
  li { color: navy }
</style>
<h1>Menu</h1>
<ul>
  <li>Soup
  <li class="new">Cod
</ul>
<table><tr><td>Lunch
  <td>Dinner</table>
<button
  type="button">Book</button>
<button type="button">Book</button>
<script>
  document.body.insertAdjacentHTML('afterbegin', '<p>Added</p>');
  document.querySelector('ul').append(document.querySelector('li'));
</script>`;
const LINES = [
  ['Added', undefined],
  ['Menu', 5],
  ['Cod', 8],
  ['Soup', 7],
  ['Lunch', 10],
  ['Dinner', 11],
  ['Book', 12],
  ['Book', 14],
];

it('prints the lines of an HTML file as Windows saves it', async () => {
  const root = scratch({ 'menu.html': `\ufeff${MENU.replace(/<link.*/, '').replaceAll('\n', '\r\n')}` });
  const file = join(root, 'menu.html');
  const { stdout } = await saliency(['page', file, '--json', '--model', 'cas', '--out', root]);
  const { elements } = JSON.parse(stdout);
  expect(elements.map(({ text, source }) => [text, source?.line]).sort()).toEqual(LINES.toSorted());
  expect(elements.find(({ text }) => text === 'Menu').source).toEqual({ file, line: 5 });
});

it('finds a served page and its rules among files of the same names', async () => {
  const css = '.old { color: grey }\n@media (width < 10px) { .new { color: blue } }\n.new { color: red }';
  const root = scratch({
    'menu.html': '<h1>Menu</h1><p>Closed<p>For good',
    'menu.css': 'p { color: red }',
    'site/public/menu.html': MENU,
    'site/public/menu.css': css,
  });
  const { url } = await serve({
    '/menu': MENU,
    '/menu.css': (_, response) => response.writeHead(200, { 'content-type': 'text/css' }).end(css),
  });
  const [page, sheet] = ['menu.html', 'menu.css'].map((name) => join(root, 'site/public', name));
  const request = { page: `${url}menu`, roots: [root] };
  expect(await findSource(services, { request, selector: '.new' })).toEqual({
    source: { file: page, line: 8 },
    styles: [
      { file: sheet, line: 3, selector: '.new' },
      { file: page, line: 3, selector: 'li' },
    ],
  });
  await expect(findSource(services, { request, selector: 'b[' })).rejects.toMatchObject({ kind: 'input' });
});

it('names no file outside the roots, whatever a page claims', async () => {
  const outside = scratch({ 'App.svelte': '<p>Hello</p>' });
  const root = scratch({ 'Own.svelte': '<p>Hello</p>', 'node_modules/kit/App.svelte': '<p>Hello</p>' });
  symlinkSync(join(outside, 'App.svelte'), join(root, 'Linked.svelte'));
  const files = ['Own.svelte', join(outside, 'App.svelte'), 'Linked.svelte', 'node_modules/kit/App.svelte'];
  const { url } = await serve({
    '/': `${'<p>Hello</p>'.repeat(files.length)}<script>
      ${JSON.stringify(files)}.forEach((file, i) => (document.querySelectorAll('p')[i].__svelte_meta = { loc: { file, line: 1, column: 0 } }))</script>`,
  });
  const { elements } = await capturePage(services, { page: url, roots: [root] });
  expect(elements.map(({ source }) => source?.file)).toEqual([
    join(root, 'Own.svelte'),
    undefined,
    undefined,
    undefined,
  ]);
});

it('corrects the lines of a compiler that ran in a container, after a plugin had added to the file', async () => {
  const root = scratch({ 'admin/src/App.jsx': '\n<h2 />', 'shop/src/App.jsx': '<main>\n  <h1 />\n  <p />\n  <p />' });
  const marks = ['h1', 'p'].map((name, at) => ({ file: '/app/src/App.jsx', line: 21 + at, column: 2, name }));
  const lines = await Promise.all(marks.map(locateMarks(marks, new SourceFiles([root]))));
  expect(lines).toEqual([2, 3].map((line) => ({ file: join(root, 'shop/src/App.jsx'), line })));
});

it.each([
  ['tabler', 'index.html'],
  ['admin', 'tables.html'],
  ['landing', 'index.html'],
] as const)(
  'finds the line of at least 19 in 20 of the elements that the template %s has in its file',
  async (name, path) => {
    // The served page tells each tag's true line. It lacks some lines of the file's head.
    const template = await serveTemplate(name, (html) => {
      const lines = html.split('\n');
      const lost = readFileSync(join(template.root, path), 'utf8').split('\n').length - lines.length;
      return lines
        .map((line, at) =>
          line.replace(/(?<!['"`].*)<[a-z]\w*|(?<=>[^<'"`]*)<[a-z]\w*/g, `$& data-line=${at + 1 + lost}`),
        )
        .join('\n');
    });
    onTestFinished(template.close);
    const request = { page: template.url + path, roots: [template.root], viewport: '1280x2000' };
    const rows = await withLivePage(services, request, {}, async (live) => {
      const { elements } = await live.snapshot([]);
      const lineOf = async (selector: string) => (await findMatches(live.page, selector))[0].getAttribute('data-line');
      return Promise.all(
        elements.map(async ({ selector, source }) => ({
          selector,
          line: source?.line,
          truth: Number(await lineOf(selector)),
        })),
      );
    });
    const written = rows.filter(({ truth }) => truth);
    const wrong = written.filter(({ line, truth }) => line !== truth);
    expect(written.length).toBeGreaterThan(15);
    expect(wrong.length / written.length, JSON.stringify(wrong)).toBeLessThanOrEqual(0.05);
  },
);
