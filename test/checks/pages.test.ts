import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { linesOf } from '../../common/checks/summary';
import { scratch } from '../support/scratch';
import { config, CONFIG, serve, shop, useChecks } from './support';

const run = useChecks();
const BUY = [{ selector: '#buy', minShare: 0.05 }];
const statuses = ({ results }: Awaited<ReturnType<typeof run>>) =>
  results.map(({ error, outcomes }) => error ?? outcomes.map(({ status }) => status).join());

it('passes no check on the wrong page, and writes no secret', async () => {
  const pages = {
    '/account': { redirect: '/login?next=SECRET1#SECRET2' },
    '/cart': { redirect: '/cart/' },
    '/cart/': shop('<img src="/gone.png">'),
    '/login': shop(),
    '/bare': shop('<link rel="stylesheet" href="/gone.css?key=SECRET3">'),
  };
  const site = await serve((path) => pages[path]);
  const folder = scratch(
    config([
      { page: `${site}/account?token=SECRET4`, expect: BUY },
      { page: `${site}/account?token=SECRET4`, allowRedirect: true, expect: BUY },
      { page: `${site.replace('//', '//me:SECRET5@')}/cart`, expect: BUY },
      { page: `${site}/bare`, expect: BUY },
      { page: `${site}/gone?token=SECRET6`, expect: BUY },
    ]),
  );
  const out = join(folder, 'out');
  const response = await run(folder, { out });
  expect(statuses(response)).toEqual([
    expect.stringContaining('redirected to another page'),
    'passed',
    'passed',
    expect.stringContaining('style sheets failed to load'),
    expect.stringContaining('404'),
  ]);
  const junit = readFileSync(join(out, 'saliency-junit.xml'), 'utf8');
  expect(junit).toMatch(/<system-out>[^<]*\/login[^]*<system-out>[^<]*gone\.png/);
  const reports = readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
  const printed = response.results.flatMap((result) => linesOf(result, CONFIG));
  expect([...reports, ...printed, JSON.stringify(response)].join().match(/SECRET\d/g)).toBeNull();
});

it('loads a page once for all its checks at one viewport', async () => {
  let loads = 0;
  const site = await serve((path) => (path === '/' ? (loads++, shop()) : undefined));
  const checks = [
    { page: site, name: 'Buy', viewport: ['desktop', 'phone'], expect: BUY },
    { page: `${site}/`, viewport: '1280x720', expect: [{ selector: '#legal', minShare: 0.05 }] },
    { page: site, model: 'cas', expect: [{ selector: 'text=Buy', outranks: '#legal', minSeen: 0 }] },
  ];
  const response = await run(scratch(config(checks)));
  expect(statuses(response)).toEqual(['passed', 'passed', 'failed', 'error,passed']);
  expect(response.results.slice(0, 2)).toMatchObject([{ name: 'Buy (desktop)' }, { name: 'Buy (phone)', viewport: 'phone' }]);
  expect(loads).toBe(2);
});

it("applies the capture's options with paths from the configuration, and else the editor's sign-in", async () => {
  const banner = '<div id="banner" style="position: fixed; inset: 0; z-index: 1; background: white" onclick="this.remove()">Hi</div>';
  const site = await serve((path, { headers }) =>
    path === '/login' || headers.cookie === 'user=me' ? shop() + banner : { redirect: '/login' },
  );
  const cookie = { name: 'user', value: 'me', domain: '127.0.0.1', path: '/', expires: -1, httpOnly: true, secure: false, sameSite: 'Lax' };
  const state = { cookies: [cookie], origins: [] };
  const page = { page: `${site}/account`, expect: BUY };
  const checks = [
    { ...page, storageState: 'auth/state.json' },
    { ...page, storageState: 'auth/state.json', css: 'auth/plain.css' },
    { ...page, hide: ['#banner'] },
    { ...page, click: ['#banner'] },
  ];
  const folder = scratch({ ...config(checks), 'auth/state.json': JSON.stringify(state), 'auth/plain.css': '#banner { display: none }' });
  expect(statuses(await run(folder, { signIns: { [site]: state } }))).toEqual(['failed', 'passed', 'passed', 'passed']);

  const elsewhere = await run(scratch(config([checks[2]])), { signIns: { 'http://127.0.0.1:1': state } });
  expect(statuses(elsewhere)).toEqual([expect.stringContaining('redirected')]);
});

it('measures the regions of a page at their viewport', async () => {
  const hero = { name: 'Hero', x: 384, y: 240, width: 512, height: 200 };
  const expectations = [
    { region: 'Hero', minSeen: 0.5, minDensity: 2, outranks: '#legal' },
    { selector: '#legal', outranks: 'Hero' },
  ];
  const checks = [{ page: 'index.html', viewport: ['desktop', 'phone'], expect: expectations }];
  const response = await run(scratch({ 'index.html': shop(), ...config(checks, { 'index.html': [hero] }) }));
  expect(statuses(response)).toEqual(['passed,passed,passed,failed', 'error,error,error,error']);
  expect(response.problems[1].message).toBe('"Hero" is not a region of this page at this viewport (phone)');
});
