import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, onTestFinished } from 'vitest';
import type { Capture, PageRequest } from '../../common/pages/types';
import { Camera } from '../../server/capture/camera';
import { sharp } from '../../server/images/sharp';

export const texts = ({ elements }: Capture) => elements.map(({ text }) => text);

export async function colourAt({ png }: Capture, left: number, top: number) {
  return [...(await sharp(png).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer())];
}

export const html = (body: string) => `<!doctype html><meta charset="utf-8"><body style="margin: 0">${body}`;

/** Serves pages, or answers by hand, on loopback until the test ends. Any other path is 404. */
export async function serve(routes: Record<string, string | RequestListener>) {
  const server = createServer((request, response) => {
    const route = routes[request.url!];
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html' }).end(route && html(route));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

/** One browser for a test file. */
export function useCamera() {
  const camera = new Camera();
  afterAll(() => camera.dispose());
  const capture = async (body: string, settings: Partial<PageRequest> = {}, selectors: string[] = []) =>
    camera.capture({ page: (await serve({ '/': body })).url, ...settings }, { selectors });
  return { camera, capture };
}
