import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import type { Audit } from '../../common/advice/audit';
import { config, serve } from '../checks/support';
import { startApp } from '../support/apps';
import { discPng } from '../support/pictures';
import { linesOf, saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { cafe, FADED } from './support';

const reportIn = (cwd: string) => readFileSync(join(cwd, 'saliency-out/saliency-audit.html'), 'utf8');

it('needs only a page, and gives the numbers that `saliency page` gives', async () => {
  const cwd = scratch({ 'cafe.html': cafe(FADED) });
  const { status, stdout } = await saliency(['audit', 'cafe.html'], { cwd });
  const { elements } = JSON.parse((await saliency(['page', 'cafe.html', '--json'], { cwd })).stdout);
  const { share } = elements.find(({ id }) => id === 'book');
  expect(status).toBe(0);
  expect(linesOf(stdout).map((line) => line.trim())).toEqual([
    '1. The main action is faint',
    'cafe.html (desktop, phone)',
    expect.stringMatching(`^“Book a table” .* seen by .* draws ${(100 * share).toFixed(1)}%`),
    expect.stringContaining('Fill it'),
    'cafe.html:7',
    '1 finding on 1 page.',
    `Wrote ${join('saliency-out', 'saliency-audit.html')}`,
  ]);
  expect(reportIn(cwd)).toContain('<code>cafe.html:7</code>');
  expect(reportIn(cwd)).not.toContain(cwd);
});

it("follows a sitemap past pages that fail, shows progress, and keeps the pages' secrets", async () => {
  const paths = ['/gone?token=SECRET1', '/?key=SECRET2#access_token=SECRET3', '/account'];
  const url = await serve((path, { headers }) => {
    const pages = {
      '/sitemap.xml': `<urlset>${paths.map((path) => `<url><loc>${url}${path}</loc></url>`).join('')}</urlset>`,
      '/': cafe(
        `${FADED}<img src="/logo.png?key=SECRET4"><input type="password" value="SECRET5"><a href="/out?t=SECRET6">Out</a>`,
      ),
      '/account': { redirect: '/sign-in?state=SECRET7' },
      '/sign-in': cafe(),
    };
    return headers.cookie === 'session=SECRET8' ? pages[path] : undefined;
  });
  const cookie = { name: 'session', value: 'SECRET8', domain: '127.0.0.1', path: '/', expires: -1, sameSite: 'Lax' };
  const cwd = scratch({ 'state.json': JSON.stringify({ cookies: [{ ...cookie, httpOnly: true, secure: false }] }) });
  const inputs = [`${url}/sitemap.xml?token=SECRET9`, 'missing.html'];
  const flags = ['--storage-state', 'state.json', '--viewport', 'desktop', '--json'];
  const { status, stdout, stderr } = await saliency(['audit', ...inputs, ...flags], { cwd });

  const { pages, findings } = JSON.parse(stdout) as Audit;
  expect(status).toBe(2);
  expect(pages).toMatchObject([
    { error: expect.stringContaining('answered 404') },
    { title: 'Café Lindner', views: [{ viewport: 'desktop' }] },
    { views: [{ noteKinds: ['redirect'] }] },
    { error: 'missing.html: no such file or directory' },
  ]);
  expect(findings).toMatchObject([{ rule: 'faint-action', page: pages[1].name }]);
  expect(linesOf(stderr)).toEqual([
    ...[0, 1, 2, 3, 4].map((done) => `Audited ${done} of 4`),
    `saliency: ${pages[0].error}`,
    `saliency: ${pages[3].error}`,
  ]);
  expect(reportIn(cwd)).toContain('answered 404');
  expect(`${stdout}${stderr}${reportIn(cwd)}`.match(/SECRET\d/g)).toBeNull();
});

it('takes the capture options of `page`, at each viewport', async () => {
  const cover =
    '<div id="offer" style="position: fixed; inset: 0; background: #222"></div><div style="height: 900px"></div>';
  const cwd = scratch({ 'cafe.html': cafe(cover), 'faded.css': '#book { opacity: 0.3 }' });
  const flags = [
    '--hide',
    '#offer',
    '--css',
    'faded.css',
    '--full-page',
    '--viewport',
    'phone, 900x700',
    '--out',
    'sent',
  ];
  const { findings, pages, report } = JSON.parse(
    (await saliency(['audit', 'cafe.html', '--json', ...flags], { cwd })).stdout,
  );
  expect(findings).toMatchObject([{ rule: 'faint-action', viewports: ['900x700', 'phone'] }]);
  expect(pages[0].views.map(({ width, height }) => [width, height > 1200])).toEqual([
    [900, true],
    [390, true],
  ]);
  expect(readFileSync(join(cwd, report), 'utf8')).toContain('phone, screenful 2 of 2');
});

it('audits images by their records and saved regions, and says where it has neither', async () => {
  const regions = { 'design.png': [{ name: 'Main action', x: 0, y: 170, width: 80, height: 30 }] };
  const images = { 'design.png': await discPng(), 'plain.png': await discPng(), 'broken.png': 'not a picture' };
  const cwd = scratch({ 'cafe.html': cafe(FADED), ...images, ...config([], regions) });
  await saliency(['page', 'cafe.html', '--out', '.'], { cwd });
  const { stdout } = await saliency(['audit', 'cafe.page.png', ...Object.keys(images), '--json'], { cwd });
  const { pages, findings, notes } = JSON.parse(stdout) as Audit;
  expect(pages.map(({ views, error }) => error ?? views[0].action?.text)).toEqual([
    'Book a table',
    'Main action',
    undefined,
    expect.stringContaining('broken.png'),
  ]);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'faint-action', page: 'cafe.page.png' }));
  expect(notes).toEqual([expect.stringContaining('No rule could judge plain.png')]);
  expect(reportIn(cwd)).toContain('Not judged');
});

it('takes a small filled link in a saved capture for its main action', async () => {
  const cwd = scratch({ 'cafe.html': cafe('<style>#book { padding: 3px 14px; font-size: 13px }</style>') });
  await saliency(['page', 'cafe.html', '--out', '.'], { cwd });
  const { pages } = JSON.parse((await saliency(['audit', 'cafe.page.png', '--json'], { cwd })).stdout) as Audit;
  expect(pages[0].views[0].action?.text).toBe('Book a table');
});

it('audits each story of a running Storybook', async () => {
  const app = await startApp('react', (port) => ['storybook', 'dev', '--ci', '--no-version-updates', '--port', port]);
  onTestFinished(app.stop);
  const flags = ['--viewport', 'desktop', '--action', 'Book a table', '--timeout', '90', '--json'];
  const { pages } = JSON.parse((await saliency(['audit', app.url, ...flags], { cwd: app.folder })).stdout);
  expect(pages).toMatchObject([
    {
      name: 'Button: Primary',
      views: [{ action: { named: true, source: { file: expect.stringMatching(/Button.jsx$/) } } }],
    },
  ]);
});

it.each([
  [['--viewport', 'watch'], 'expected desktop, tablet, phone or a size'],
  [['--limit', 'all'], 'limit'],
  [['--css', 'gone.css'], 'gone.css: no such file'],
  [['--out', 'cafe.html'], 'could not be written'],
  [['saliency-out/saliency-audit.html'], 'is an input'],
])('refuses %j before it captures anything', async (flags, cause) => {
  const cwd = scratch({ 'cafe.html': cafe(), 'other.html': cafe() });
  const { status, stderr } = await saliency(['audit', 'cafe.html', 'other.html', ...flags], { cwd });
  expect([status, ...linesOf(stderr)]).toEqual([2, expect.stringContaining(cause)]);
  expect(existsSync(join(cwd, 'saliency-out/saliency-audit.html'))).toBe(false);
});
