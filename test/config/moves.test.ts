import { expect, it } from 'vitest';
import { buy, logo, workspace } from './workspace';

const limit = [{ region: 'Logo', minShare: 0.1 }];

it('a renamed image keeps its regions and checks, and nothing else in the file changes', async () => {
  const text = (image: string) => `{
    // Ours
    "regions": { "${image}": [${JSON.stringify({ ...logo, why: 'shots/a.png' })} /* here */], "shots/a.png.bak": [] },
    "checks": [{ "image": "${image}", "expect": [] }, { "image": "./b.png", "baseline": "${image}" }]
  }`;
  const site = workspace({ '.': text('shots/a.png') });
  expect(await site.move('shots/a.png', 'shots/né "1".png')).toEqual([]);
  expect(site.text()).toBe(text('shots/né \\"1\\".png'));
  expect((await site.open('shots/né "1".png')).regions).toEqual([logo]);
});

it('a moved folder carries every path in it, and leaves addresses and its namesakes alone', async () => {
  const config = (folder: string) => ({
    regions: { [`${folder}/index.html (phone)`]: [logo], 'site2/a.png': [logo], 'http://localhost:5173/site': [logo] },
    checks: [
      { page: `${folder}/index.html`, css: `${folder}/a.css`, storageState: `${folder}/s.json`, expect: limit },
      { page: 'localhost:5173/site', baseline: `${folder}/old.png`, expect: limit },
    ],
  });
  const site = workspace({ '.': config('site') });
  await site.move('site', 'apps/web');
  expect(site.json()).toEqual(config('apps/web'));
});

it('a configuration that moves with its folder still names what stayed behind', async () => {
  const config = (baseline: string) => ({ regions: { 'a.png': [logo] }, checks: [{ image: './a.png', baseline }] });
  const site = workspace({ ui: config('../old.png') });
  await site.move('ui', 'apps/ui');
  expect(site.json('apps/ui')).toEqual(config('../../old.png'));
});

it.each([
  ['another configuration', { b: { regions: {} } }, 'b', 'a.png'],
  ["the workspace's, which it starts", {}, '.', 'b/a.png'],
])('an image that leaves its configuration takes its regions to %s', async (_, others, folder, key) => {
  const own = { ...logo, owner: 'brand' };
  const site = workspace({ a: { regions: { 'a.png': [own] }, checks: [{ image: 'a.png', expect: limit }] }, ...others });
  await site.move('a/a.png', 'b/a.png');
  expect(site.json('a')).toEqual({ regions: {}, checks: [{ image: '../b/a.png', expect: limit }] });
  expect(site.json(folder).regions).toEqual({ [key]: [own] });
  expect((await site.open('b/a.png')).regions).toEqual([logo]);
});

it('an image that replaces another has the regions of both', async () => {
  const site = workspace({ '.': { regions: { 'new.png': [{ ...logo, x: 1 }], 'a.png': [logo, buy] } } });
  await site.move('new.png', 'a.png');
  expect(site.json().regions).toEqual({ 'a.png': [buy, { ...logo, x: 1 }] });
});

it('a configuration that does not parse is left alone, and reported if it names the file', async () => {
  const site = workspace({ '.': { regions: { 'a.png': [logo] } }, bad: '{ "regions": { "../a.png": ', other: '{' });
  expect(await site.move('a.png', 'b.png')).toEqual([expect.stringMatching(/^bad\/saliency.config.json:1/)]);
  expect([site.writes, site.json().regions]).toEqual([['saliency.config.json'], { 'b.png': [logo] }]);
});
