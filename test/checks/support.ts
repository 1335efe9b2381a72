import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { check, type ChecksToRun } from '../../server/api/checks/check';
import { createServices } from '../../server/api/services';

export const CONFIG = 'saliency.config.json';
export const config = (checks: object[], regions = {}) => ({ [CONFIG]: JSON.stringify({ checks, regions }, null, 2) });

export const shop = (head = '') => `<!doctype html><meta name="viewport" content="width=device-width">${head}
  <body style="margin: 0">
  <button id="buy" style="position: absolute; left: 30%; top: 240px; width: 40%; height: 200px; font-size: 60px; color: white; background: crimson">Buy</button>
  <small id="legal" style="position: absolute; right: 0; bottom: 0; color: #ddd">Terms</small>`;

/** Runs the checks in a folder, with one engine and browser for the whole test file. */
export function useChecks() {
  const services = createServices({ ...DEFAULT_SETTINGS, device: 'cpu', weights: process.env.SALIENCY_WEIGHTS });
  afterAll(() => services.dispose());
  return (folder: string, request?: Partial<ChecksToRun>) => check(services, { path: join(folder, CONFIG), ...request });
}

type Answer = string | { redirect: string } | undefined;

/** Serves pages on loopback until the test ends. A path with no answer is not found. */
export async function serve(answer: (path: string, request: IncomingMessage) => Answer): Promise<string> {
  const server = createServer((request, response) => {
    const page = answer(request.url!.split('?')[0], request);
    if (typeof page === 'object') response.writeHead(302, { location: page.redirect }).end();
    else response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
