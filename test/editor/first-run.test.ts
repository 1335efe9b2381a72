import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { discAt, LEFT, seeDiscAt } from './support/discs';
import { see } from './support/editor';
import { useEditor } from './support/use-editor';

/** A new user with no weights yet, behind a proxy that lets nothing through, in a workspace they have not trusted. */

const held: Duplex[] = [];
const proxy = createServer((request) => held.push(request.socket)).on('connect', (_, socket) => held.push(socket));
const hub = createServer((_, response) => response.writeHead(404).end());
const addressOf = (server: typeof hub) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const editor = useEditor(async () => {
  await Promise.all([proxy, hub].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  return {
    untrusted: true,
    env: { SALIENCY_CACHE: join(editor.home, 'cache'), HF_ENDPOINT: addressOf(hub), NO_PROXY: '', no_proxy: '' },
    settings: { 'http.proxy': addressOf(proxy), 'http.proxySupport': 'off' },
    files: {
      'disc.png': await discAt(),
      '.vscode/settings.json': JSON.stringify({
        'saliency.head': 'no-such-head',
        'saliency.weights': 'no-such-folder',
      }),
    },
  };
});

afterAll(() => {
  for (const socket of held) socket.destroy();
  for (const server of [proxy, hub]) server.close();
});

test('the download goes through the proxy and can be cancelled, and CAS works without it', async () => {
  await editor.rightClick('disc.png', 'Show Saliency');
  const { view } = editor;
  await see(view.frame.getByText(/Downloading.*0%/)).toBeVisible();
  await see(view.frame.getByAltText('disc.png')).toBeVisible();
  await see.poll(() => held.length).toBeGreaterThan(0);
  await view.button('Cancel').click();
  await see(view.frame.getByText('Cancelled.')).toBeVisible();

  proxy.removeAllListeners('connect').on('connect', (_, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  proxy.removeAllListeners('request').on('request', (_, response) => response.writeHead(403).end());
  for (const socket of held) socket.destroy();
  await view.button('Retry').click();
  await see(view.alert).toContainText(/weights.*403/);
  await see(view.alert).not.toContainText('no-such');

  await view.button('Use CAS').click();
  await seeDiscAt(view, LEFT);
  await see(view.summary).toContainText('CAS model');

  // A download that starts over a map shows its progress too.
  for (const event of ['connect', 'request'])
    proxy.removeAllListeners(event).on(event, ({ socket }) => held.push(socket));
  await view.choose('SCAFI');
  await see(view.frame.getByText(/Downloading.*0%/)).toBeVisible();
  await see(view.marker(1)).toBeVisible();
});

test.each([
  ['Show Saliency of Page', 'Page capture needs a trusted workspace'],
  ['Run Saliency Checks', 'Running checks needs a trusted workspace'],
])('"%s" is refused', async (command, message) => {
  await editor.run(command);
  await see(editor.notifications).toContainText(message);
});

test('the walkthrough shows its pictures', async () => {
  const { steps } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).contributes.walkthroughs[0];
  await editor.run('Welcome: Open Walkthrough');
  await editor.page.getByRole('option', { name: /Saliency Lens/ }).click();
  for (const { title, media } of steps) {
    await editor.page.locator('.getting-started-step', { hasText: title }).locator('h3').click();
    const picture = editor.page.getByAltText(media.altText);
    await see.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  }
  expect(steps).toHaveLength(4);
});
