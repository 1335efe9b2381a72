import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { ReleaseRequest, WarmRequest } from '../../common/protocol/daemon';
import { version } from '../../package.json';
import { CaptureRequest } from '../../common/protocol/daemon-pages';
import { spawnDaemon, startDaemon } from '../support/daemon';
import { discPng } from '../support/pictures';
import { familyOf, stillAlive } from '../support/processes';
import { scratch } from '../support/scratch';

type Daemon = Awaited<ReturnType<typeof startDaemon>>;

const CAS = { model: 'cas' } as const;
const image = async (name: string, x = 160) => ({ name, bytes: await discPng({ x }) });
const expectEnded = (pids: number[]) => expect.poll(() => stillAlive(pids), { timeout: 20_000 }).toEqual([]);
const expectPending = (daemon: Daemon, pending: number) => expect.poll(daemon.status).toMatchObject({ pending });

/** A frozen worker stands for one that is deep in a computation. */
async function freezeWorker(daemon: Daemon): Promise<number> {
  const pid = (await daemon.status()).workerPid!;
  process.kill(pid, 'SIGSTOP');
  onTestFinished(() => void stillAlive([pid]).map(() => process.kill(pid, 'SIGKILL')));
  return pid;
}

describe('while the worker is busy', () => {
  it('of 30 views the newest goes first, and closed ones are cancelled at once', async () => {
    const daemon = await startDaemon();
    const worker = await freezeWorker(daemon);
    const images = await Promise.all(Array.from({ length: 30 }, (_, i) => image(`${i}.png`, 50 + i)));
    const finished: number[] = [];
    const views = images.map((source, i) => {
      const closing = new CancellationTokenSource();
      return { closing, done: daemon.analyze(source, CAS, closing).then(() => finished.push(i)) };
    });
    await expectPending(daemon, 30);

    const open = views.splice(24);
    for (const { closing, done } of views) {
      closing.cancel();
      await expect(done).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
    }
    await expectPending(daemon, 6);

    process.kill(worker, 'SIGCONT');
    await Promise.all(open.map(({ done }) => done));
    // Two run at once, so neighbours may change places.
    finished.forEach((view, place) => expect(Math.abs(29 - view - place)).toBeLessThanOrEqual(1));
    expect(await daemon.status()).toMatchObject({ workerPid: worker, cachedResults: 6 });
  });

  it('a worker that is killed is replaced, and the request still succeeds', async () => {
    const daemon = await startDaemon();
    const worker = await freezeWorker(daemon);
    const request = daemon.analyze(await image('a.png'), CAS);
    await expectPending(daemon, 1);
    process.kill(worker, 'SIGKILL');
    expect((await request).hotspots).not.toEqual([]);
    expect((await daemon.status()).workerPid).not.toBe(worker);
    expect(daemon.log).toContain('The worker ended: SIGKILL');
  });
});

it('gives a file that crashes the worker two tries, and finishes the others', async () => {
  const folder = scratch({
    'fragile.cjs': `process.on('message', (job) => job.params?.params?.source.name === 'poison.png' && process.exit(70));`,
  });
  const daemon = await startDaemon({ env: { NODE_OPTIONS: `-r ${JSON.stringify(join(folder, 'fragile.cjs'))}` } });
  const images = await Promise.all(['a.png', 'poison.png', 'b.png', 'c.png'].map((name, i) => image(name, 99 + i)));
  const outcomes = await Promise.allSettled(images.map((source) => daemon.analyze(source, CAS)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  expect(outcomes[1]).toMatchObject({
    reason: { message: 'poison.png: the worker crashed twice on this input (exit status 70)', data: { kind: 'crash' } },
  });
  expect(daemon.log.filter((line) => line.startsWith('The worker ended'))).toHaveLength(2);
});

it('runs the second try on the CPU when the GPU crashes the worker, and remembers that', async () => {
  const folder = scratch({
    'driver.cjs': `process.on('message', (job) => job.params?.settings?.device === 'gpu' && process.exit(134));`,
    'gpu.json': JSON.stringify({ version, useGpu: true, reason: 'it was faster' }),
  });
  const env = { NODE_OPTIONS: `-r ${JSON.stringify(join(folder, 'driver.cjs'))}`, SALIENCY_CACHE: folder };
  const crashesOf = async (daemon: Daemon) => {
    for (const x of [80, 90]) expect((await daemon.analyze(await image('a.png', x), CAS)).device).toBe('cpu');
    return daemon.log.filter((line) => line.startsWith('The worker ended')).length;
  };
  expect(await crashesOf(await startDaemon({ env }))).toBe(1);
  const next = await startDaemon({ env });
  expect(await crashesOf(next)).toBe(0);
  expect(next.log).toContainEqual(expect.stringContaining('The GPU is not used: it crashed the worker'));
});

it('closes its browser on request, and starts another for the next capture', async () => {
  const daemon = await startDaemon();
  const page = join(scratch({ 'index.html': '<button>Buy</button>' }), 'index.html');
  const idle = familyOf(daemon.child.pid!);
  await daemon.connection.sendRequest(CaptureRequest, { page });
  const browser = familyOf(daemon.child.pid!).filter((pid) => !idle.includes(pid));
  expect(browser).not.toEqual([]);
  await daemon.connection.sendRequest(ReleaseRequest, {});
  await expectEnded(browser);
  expect((await daemon.connection.sendRequest(CaptureRequest, { page })).elements).toHaveLength(1);
});

it('warms without downloading', async () => {
  const cache = scratch();
  const cold = await startDaemon({ env: { SALIENCY_CACHE: cache } });
  await cold.connection.sendRequest(WarmRequest, {});
  expect(readdirSync(cache)).toEqual([]);
  const ready = await startDaemon();
  await ready.connection.sendRequest(WarmRequest, {});
  expect((await ready.status()).backend).toContain('ONNX Runtime');
});

describe('no process or browser profile is left behind', () => {
  it.each<[string, 'stdio' | 'node-ipc', (daemon: Daemon) => unknown]>([
    [
      'after shutdown and exit',
      'stdio',
      ({ connection }) => connection.sendRequest('shutdown').then(() => connection.sendNotification('exit')),
    ],
    ['when stdin closes', 'stdio', ({ child }) => child.stdin!.end()],
    ['when the channel closes', 'node-ipc', ({ child }) => child.disconnect()],
    ['when the daemon is killed', 'node-ipc', ({ child }) => child.kill('SIGKILL')],
  ])('%s', async (_, transport, end) => {
    const [site, temporary] = [scratch({ 'index.html': '<button>Buy</button>' }), scratch()];
    const daemon = await startDaemon({ transport, env: { TMPDIR: temporary } });
    const { elements } = await daemon.connection.sendRequest(CaptureRequest, { page: join(site, 'index.html') });
    expect(elements).toMatchObject([{ text: 'Buy' }]);
    const family = familyOf(daemon.child.pid!);
    expect(family.length).toBeGreaterThan(2);
    await end(daemon);
    await expectEnded(family);
    expect(readdirSync(temporary).filter((name) => name.includes('playwright'))).toEqual([]);
  });

  it('when the editor is killed and its pipes stay open', async () => {
    const editor = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    onTestFinished(() => void editor.kill());
    const { child, connection } = spawnDaemon();
    await connection.sendRequest('initialize', { processId: editor.pid, capabilities: {} });
    const family = familyOf(child.pid!);
    editor.kill('SIGKILL');
    await once(editor, 'exit');
    await expectEnded(family);
  });
});
