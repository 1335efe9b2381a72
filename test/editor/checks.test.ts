import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { CONFIG, config, shop } from '../checks/support';
import { discPng } from '../support/pictures';
import { see } from './support/editor';
import { useEditor } from './support/use-editor';

const DISC = { name: 'Disc', x: 40, y: 60, width: 80, height: 80, imageSize: '320x200' };
const onImage = (image: string) => ({ image, model: 'cas', expect: [{ region: 'Disc', minShare: 0.2 }] });

const editor = useEditor(async () => ({
  git: true,
  // This model treats left and right alike.
  settings: { 'saliency.model': 'cas' },
  files: {
    'index.html': shop(),
    'a.png': await discPng({ x: 80 }),
    ...config([onImage('a.png')], { 'a.png': [DISC] }),
  },
}));
const problems = () => editor.page.locator('.markers-panel');
const testRow = (label: RegExp) => editor.page.locator('.test-explorer').getByRole('treeitem', { name: label });

test("Compare with HEAD measures HEAD at HEAD's own regions", async () => {
  editor.write('a.png', await discPng({ x: 240 }));
  editor.write(CONFIG, config([onImage('a.png')], { 'a.png': [{ ...DISC, x: 200 }] })[CONFIG]);
  onTestFinished(() => editor.git('checkout', '.'));
  await editor.rightClick('a.png', 'Compare Saliency with HEAD');
  const view = await editor.view.done();
  await see(view.rows('Regions')).toContainText([/Disc.*no clear change/i]);
});

test('regions and checks follow an image that is renamed with no view open', async () => {
  await editor.rename('a.png', 'b.png');
  await see.poll(() => editor.read(CONFIG)).toBe(config([onImage('b.png')], { 'b.png': [DISC] })[CONFIG]);
});

test('a region that is drawn on a page is saved', async () => {
  const view = await editor.showPage('index.html');
  await view.button('Add a region').click();
  await see
    .poll(() => JSON.parse(editor.read(CONFIG)).regions['index.html'])
    .toMatchObject([{ imageSize: '1280x720' }]);
});

test('checks are in the Testing view, stay current, and are not run after a reload', async () => {
  let head = '<img src="/gone.png">';
  const server = createServer(({ url }, response) =>
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(shop(head)),
  );
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const expectations = [{ selector: '#buy', minShare: 0.05 }];
  const check = { name: 'Shop', page: `127.0.0.1:${port}`, viewport: ['desktop', 'phone'], expect: expectations };
  editor.write(CONFIG, config([check])[CONFIG]);

  const showTests = async () => {
    await editor.run('Testing: Focus on Test Explorer View');
    await see(async () => {
      const closed = testRow(/saliency\.config\.json/).locator('.monaco-tl-twistie.collapsed');
      if (await closed.count()) await closed.click();
      await see(testRow(/Shop/)).toHaveCount(2, { timeout: 2000 });
    }).toPass({ timeout: 60_000 });
  };
  await showTests();
  await see(testRow(/Shop.*Not yet run/)).toHaveText([/desktop/, /phone/]);
  await editor.run('Test: Run All Tests');
  await see(testRow(/Shop.*Passed/)).toHaveCount(2);
  await editor.run('View: Focus Problems');
  await see(problems()).toContainText('gone.png');

  head = '<style>@media (max-width: 500px) { #buy { display: none } }</style>';
  editor.write('style.css', head);
  await see(problems()).toContainText(/#buy is hidden.*\(phone\)/);
  await see(testRow(/Shop.*Failed/)).toHaveText([/phone/]);

  stop();
  await see(testRow(/Shop.*Errored/)).toHaveCount(2);
  head = '';
  server.listen(port, '127.0.0.1');
  await see(testRow(/Shop.*Passed/)).toHaveCount(2);
  await see(problems()).toContainText('No problems');

  await editor.reload();
  await showTests();
  expect(await testRow(/Shop.*Not yet run/).count()).toBe(2);
});
