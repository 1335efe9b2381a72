import { join } from 'node:path';
import { createServer } from 'vite';
import type { Editor } from './editor';

/** A real dev server for the editor's workspace, on a free port of loopback. */
export async function serveWithVite({ folder, home }: Editor) {
  const vite = await createServer({
    root: folder,
    cacheDir: join(home, 'vite'),
    configFile: false,
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  await vite.listen();
  return { url: vite.resolvedUrls!.local[0], close: () => vite.close() };
}
