import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import pRetry from 'p-retry';
import { APPS } from '../../scripts/tools';

const QUIET = { NEXT_TELEMETRY_DISABLED: '1', ASTRO_TELEMETRY_DISABLED: '1', STORYBOOK_DISABLE_TELEMETRY: '1' };

/**
 * Runs a real dev server on a copy of `test/apps/<name>`, which the test may edit. `command` gets a free port, and
 * gives a program of the apps' packages with its arguments, such as `['vite', '--port', port]`.
 */
export async function startApp(name: string, command: (port: string) => string[]) {
  // Beside the apps' node_modules, where the frameworks look for their packages.
  const folder = mkdtempSync(join(APPS, `.run-${name}-`));
  cpSync(join(APPS, name), folder, { recursive: true });
  const port = await freePort();
  const [program, ...args] = command(String(port));
  const PATH = [join(APPS, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // Astro serves no pages when it finds Vitest's variable.
  const env = { ...process.env, ...QUIET, PATH, NODE_ENV: 'development', VITEST: undefined };
  const child = spawn(program, args, { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'exit');

  async function stop() {
    if (child.exitCode === null) process.kill(-child.pid!, 'SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  const url = `http://localhost:${port}/`;
  const shouldRetry = () => child.exitCode === null;
  await pRetry(() => fetch(url), { retries: 600, factor: 1, minTimeout: 200, shouldRetry }).catch(async (cause) => {
    await stop();
    throw new Error(`${name} did not start: ${stripVTControlCharacters(output)}`, { cause });
  });
  return { url, folder, stop };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
