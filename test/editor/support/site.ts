import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A server for one test, which can be stopped and started again on its port. */
export async function serve(listener: RequestListener) {
  const server = createServer((request, response) => listener(request, response.setHeader('content-type', 'text/html')));
  const start = (port = 0) => once(server.listen(port, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  await start();
  onTestFinished(stop);
  const { port } = server.address() as AddressInfo;
  return { port, host: `127.0.0.1:${port}`, stop, start: () => start(port) };
}
