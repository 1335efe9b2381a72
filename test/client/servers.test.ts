import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isServerDown, watchServer } from '../../client/workspace/servers';

const SOON = { timeout: 30_000 };

async function watchedServer() {
  const site = { status: 200, requests: 0, connections: 0 };
  const server = createServer((_, response) => (site.requests++, response.writeHead(site.status).end()));
  server.on('connection', () => site.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const [page, onChange] = [`127.0.0.1:${port}/cart`, vi.fn()];
  const watcher = watchServer(page, onChange);
  onTestFinished(() => void (watcher.dispose(), server.close()));
  await expect.poll(() => site.connections, SOON).toBeGreaterThan(1);
  return { site, server, port, page, changes: () => onChange.mock.calls.length };
}

test('a dev server is seen to go and to come back, and gets no request while it is up', async () => {
  const { site, server, port, page, changes } = await watchedServer();
  expect([site.requests, changes()]).toEqual([0, 0]);
  server.close();
  await expect.poll(changes, SOON).toBe(1);
  expect(await isServerDown(page)).toBe(true);
  server.listen(port, '127.0.0.1');
  await expect.poll(changes, SOON).toBe(2);
  expect(await isServerDown(page)).toBe(false);
});

test("a server behind a proxy is down while the proxy says so, but not for a page's own error", async () => {
  const { site, page, changes } = await watchedServer();
  site.status = 500;
  expect(await isServerDown(page)).toBe(false);
  site.status = 502;
  expect(await isServerDown(page)).toBe(true);
  site.status = 200;
  await expect.poll(changes, SOON).toBe(2);
});
