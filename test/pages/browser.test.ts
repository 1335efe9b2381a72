import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { CaptureRequest } from '../../common/protocol/daemon-pages';
import { launchBrowser } from '../../server/capture/browser';
import { packagePath } from '../../server/base/paths';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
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

it.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  'leaves no profile and no browser after %s in mid-capture',
  async (signal) => {
    const { url, server } = await serve({ '/': () => undefined });
    const TMPDIR = scratch();
    const child = spawn(process.execPath, [packagePath('dist/cli.js'), 'page', url], {
      env: { ...process.env, TMPDIR },
    });
    await once(server, 'request');
    const family = familyOf(child.pid!);
    expect(readdirSync(TMPDIR)).not.toEqual([]);
    child.kill(signal);
    await once(child, 'exit');
    expect(readdirSync(TMPDIR)).toEqual([]);
    await expect.poll(() => stillAlive(family), { timeout: 20_000 }).toEqual([]);
  },
);

// Other systems keep their browsers in fixed places, where a test cannot put one.
it.runIf(process.platform === 'linux')(
  'gives up on a browser that stays silent, and tries the next',
  async () => {
    const cwd = scratch({ 'google-chrome': '#!/bin/sh\nsleep 600\n', 'a.html': '<h1>Hello</h1>' });
    const silent = join(cwd, 'google-chrome');
    chmodSync(silent, 0o755);
    const env = { PATH: [cwd, process.env.PATH].join(delimiter), SALIENCY_BROWSER: '' };
    const [alone, withAnother] = await Promise.all([
      saliency(['page', 'a.html', '--timeout', '1', '--browser', silent], { cwd }),
      saliency(['page', 'a.html'], { cwd, env }),
    ]);
    expect(alone.stderr).toMatch(/google-chrome did not start: it gave no answer in 5 s. A company policy/);
    expect(withAnother.stdout, withAnother.stderr).toContain('Hello');
  },
  40_000,
);
