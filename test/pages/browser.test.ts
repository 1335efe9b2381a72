import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { CaptureRequest } from '../../common/protocol/daemon-pages';
import { launchBrowser } from '../../server/capture/browser';
import { startDaemon } from '../support/daemon';
import { familyOf, stillAlive } from '../support/processes';
import { serve } from './site';

it('asks the network for nothing but the page', async () => {
  const asked: string[] = [];
  const proxy = await serve({});
  proxy.server.on('request', ({ url }) => asked.push(url!));
  proxy.server.on('connect', ({ url }, socket) => socket.destroy() && asked.push(url!));
  const site = await serve({
    '/': '<form><input name="name"><input name="email"><input name="city"><input type="password">',
  });

  // Loopback addresses bypass a proxy, so it hears only of what would have left the machine.
  const browser = await launchBrowser(undefined, [`--proxy-server=${proxy.url}`]);
  onTestFinished(() => browser.close());
  await (await browser.newPage()).goto(site.url);
  await sleep(6000);
  expect(asked).toEqual([]);
});

it("keeps the daemon's browser warm, replaces it if it quits, and leaves none behind when the daemon is killed", async () => {
  const { url } = await serve({ '/': '<h1>Hello</h1>' });
  const { connection, child, status } = await startDaemon();
  const capture = async () => (await connection.sendRequest(CaptureRequest, { page: url })).elements[0].text;
  const browserPid = async () => familyOf((await status()).workerPid!)[1];

  expect(await capture()).toBe('Hello');
  const first = await browserPid();
  await capture();
  expect(await browserPid()).toBe(first);

  process.kill(first, 'SIGKILL');
  await expect.poll(capture, { timeout: 20_000 }).toBe('Hello');

  const family = familyOf(child.pid!);
  child.kill('SIGKILL');
  await expect.poll(() => stillAlive(family), { timeout: 20_000 }).toEqual([]);
});
