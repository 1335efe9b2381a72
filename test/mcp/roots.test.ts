import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { scratch } from '../support/scratch';
import { connectAgent } from './client';

const PICTURE = readFileSync(packagePath('samples', 'landing.png'));

/** A project, and beside it a folder whose name starts with the project's. */
async function setUp({ withRoots = true, folders = [] } = {}) {
  const top = scratch({
    'app/page.html': '<h1>Inside</h1>',
    'app/a.png': PICTURE,
    'app-other/page.html': '<h1>Elsewhere</h1>',
    'app-other/a.png': PICTURE,
    'app-other/a.js': 'document.write("<h2>Elsewhere</h2>")',
    'app-other/a.css': 'h1 { color: red }',
    'app-other/state.json': '{ "cookies": [] }',
    'app-other/saliency.config.json': '{}',
  });
  const [app, other] = [join(top, 'app'), join(top, 'app-other')];
  symlinkSync(other, join(app, 'link'), 'junction');
  symlinkSync(join(other, 'page.html'), join(app, 'linked.html'));
  symlinkSync(app, join(top, 'shortcut'), 'junction');
  const roots = [app];
  const agent = await connectAgent(withRoots ? { cwd: top, roots: () => roots, folders } : { cwd: app });
  onTestFinished(agent.close);
  return { ...agent, top, app, other, roots };
}

test.each([true, false])('no tool reads outside the workspace (the client names roots: %s)', async (withRoots) => {
  const { call, app, other } = await setUp({ withRoots });
  const url = pathToFileURL(app).href;
  expect((await call('look', { subject: `${url}/page.html?a=1#b` })).text).toContain('Inside');
  await expect(call('look', { subject: 'linked.html' })).rejects.toThrow(/outside the workspace/);
  await expect(call('look', { subject: `view-source:${url}/linked.html` })).rejects.toThrow(/no such file/);
  for (const folder of [
    other,
    '../app-other',
    'link',
    pathToFileURL(other).href,
    `${url}/link`,
    `${url}/%2e%2e/app-other`,
  ]) {
    const calls = [
      ['look', { subject: `${folder}/page.html` }],
      ['look', { subject: `${folder}/a.png` }],
      ['look', { subject: `${folder}/none.png` }],
      ['look', { subject: 'page.html', storageState: `${folder}/state.json` }],
      ['compare', { before: `${folder}/a.png`, after: 'a.png' }],
      ['try_css', { page: `${folder}/page.html`, css: 'a {}' }],
      ['suggest', { page: `${folder}/page.html`, selector: 'h1' }],
      ['check', { config: `${folder}/saliency.config.json` }],
    ];
    for (const [name, input] of calls) await expect(call(name, input)).rejects.toThrow(/outside the workspace/);
  }
});

test('a page cannot load or lead to a file outside', async () => {
  const { call, app } = await setUp();
  const answerFor = (html: string) => {
    writeFileSync(join(app, 'test.html'), `<h1>Inside</h1>${html}`);
    return call('look', { subject: 'test.html' }).then(({ text }) => text, String);
  };
  expect(await answerFor('<link rel="stylesheet" href="link/a.css"><img src="link/a.png">')).toMatch(
    /Could not load.*a\.(css|png)/,
  );
  expect(await answerFor('<iframe src="page.html"></iframe>')).toMatch(/"Inside".*"Inside"/);
  for (const html of [
    '<iframe src="../app-other/page.html"></iframe><iframe src="link/page.html"></iframe>',
    '<script src="link/a.js"></script><object data="../app-other/page.html"></object>',
    '<script>location = "../app-other/page.html"</script>',
  ]) {
    expect(await answerFor(html)).not.toContain('Elsewhere');
  }
});

test('a configuration cannot name a file outside', async () => {
  const { call, app, other } = await setUp();
  const box = { x: 0, y: 0, width: 9, height: 9 };
  for (const check of [
    { image: 'link/a.png' },
    { image: 'a.png', baseline: '../app-other/a.png' },
    { image: 'a.png', head: join(other, 'a.head') },
    { page: pathToFileURL(join(other, 'page.html')).href },
    { page: 'page.html', css: '..\\app-other\\a.css' },
    { page: 'page.html', storageState: 'link/state.json' },
  ]) {
    const config = { checks: [{ ...check, expect: [{ box, [check.baseline ? 'maxDrop' : 'minShare']: 0 }] }] };
    writeFileSync(join(app, 'saliency.config.json'), JSON.stringify(config));
    await expect(call('check')).rejects.toThrow(/outside the workspace/);
  }
});

test('the roots follow the client', async () => {
  const { call, top, app, other, roots } = await setUp();
  roots[0] = join(top, 'shortcut');
  expect((await call('look', { subject: 'page.html' })).screens[0].elements[0].source).toBe('page.html:1');
  roots[0] = other;
  expect((await call('look', { subject: 'page.html' })).text).toContain('Elsewhere');
  await expect(call('look', { subject: '../app/page.html' })).rejects.toThrow(/outside the workspace/);
  roots.pop();
  await expect(call('look', { subject: join(app, 'a.png') })).rejects.toThrow(/outside the workspace, which is empty/);
});

test("folders on the command line replace the client's roots", async () => {
  const { call, app, other } = await setUp({ folders: ['app-other'] });
  expect(await call('look', { subject: join(other, 'a.png') })).toHaveProperty('screens');
  await expect(call('look', { subject: join(app, 'a.png') })).rejects.toThrow(/outside the workspace/);
});

test('the home folder is no workspace', async () => {
  const cwd = scratch({ 'a.png': PICTURE });
  const { call, close } = await connectAgent({ cwd, env: { HOME: cwd, USERPROFILE: cwd } });
  onTestFinished(close);
  await expect(call('look', { subject: 'a.png' })).rejects.toThrow(/which is empty.*saliency mcp <folder>/);
});
