import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { packagePath } from '../../server/base/paths';

/** Sites that others built, under the MIT licence. They come with the development dependencies. */
const TEMPLATES = {
  tabler: '@tabler/preview/dist',
  admin: 'startbootstrap-sb-admin-2',
  landing: 'startbootstrap-landing-page/dist',
};

/** The templates link fonts and scripts on other hosts. Those links are taken out, so no test leaves this machine. */
const OUTSIDE_TAGS = /<link\b[^>]*href="(https?:)?\/\/[^>]*>|<script\b[^>]*src="(https?:)?\/\/[^>]*><\/script>/g;
const OUTSIDE_IMPORTS = /@import url\(['"]?https?:[^)]*\);?/g;
const POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'";

/** Serves a template on loopback. `edit` may change each page's HTML. Close the server when done. */
export async function serveTemplate(name: keyof typeof TEMPLATES, edit = (html: string, _url: URL) => html) {
  const root = packagePath('node_modules', TEMPLATES[name]);
  const files = sirv(root, { dev: true });
  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, 'http://localhost');
    const path = join(root, url.pathname.replace(/\/$/, '/index.html'));
    response.setHeader('content-security-policy', POLICY);
    if (!/\.(html|css)$/.test(path) || !existsSync(path)) return files(request, response);
    const text = (await readFile(path, 'utf8')).replace(OUTSIDE_TAGS, '').replace(OUTSIDE_IMPORTS, '');
    const isPage = path.endsWith('.html');
    response.writeHead(200, { 'content-type': `text/${isPage ? 'html' : 'css'}; charset=utf-8` });
    response.end(isPage ? edit(text, url) : text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, root, close: () => void server.close().closeAllConnections() };
}
