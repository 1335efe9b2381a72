import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export type Answer = (response: ServerResponse, request: IncomingMessage) => unknown;

/** A model hub on loopback. Each request gets the next answer, and the last one repeats. */
export async function startHub(...answers: Answer[]) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    answers[Math.min(requests.push(request), answers.length) - 1](response, request);
  });
  return { url: await listen(server), requests };
}

/** A proxy on loopback that leads every tunnel to the hub, whatever host was asked for. */
export async function startProxy(hub: string) {
  const tunnels: string[] = [];
  const server = createServer().on('connect', (request, client) => {
    tunnels.push(request.url!);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(new URL(hub).port), '127.0.0.1'), client, () => {});
  });
  return { url: await listen(server), tunnels };
}
