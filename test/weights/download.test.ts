import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import type { AnalyzeUpdate } from '../../common/protocol/daemon';
import { prefix, repo, revision } from '../../models/backbone.json';
import { loadVggWeights, weightsPath } from '../../server/inference/weights/vgg-weights';
import { startDaemon } from '../support/daemon';
import { discPng } from '../support/pictures';
import { scratch } from '../support/scratch';
import { startHub, startProxy, type Answer } from './hub';

const STORED = join('vgg16', 'model.safetensors');
const disc = { name: 'disc.png', bytes: await discPng() };
let weights: Buffer;

beforeAll(async () => {
  await loadVggWeights(undefined, {});
  weights = readFileSync(weightsPath(undefined));
});

const whole: Answer = (response) => response.writeHead(206).end(weights);
const stalled: Answer = (response) => response.writeHead(206).write(weights.subarray(0, 6e6));
const flipped = () => Buffer.from(weights).fill(~weights[4e7], 4e7, 4e7 + 1);

/** A daemon with a cache of its own, which downloads from this hub. */
async function openWindow(
  hub: string,
  { cache = scratch(), env = {}, ulimit = '', folder = undefined as string | undefined } = {},
) {
  const proxies = { http_proxy: '', HTTP_PROXY: '', https_proxy: '', HTTPS_PROXY: '', no_proxy: '', NO_PROXY: '' };
  const daemon = await startDaemon({
    env: { ...proxies, HF_ENDPOINT: hub, SALIENCY_CACHE: cache, ...env },
    settings: { precision: 'float32', weights: folder },
    ulimit,
  });
  return {
    ...daemon,
    show: (hooks?: Parameters<typeof daemon.analyze>[2]) => daemon.analyze(disc, { model: 'sas' }, hooks),
    files: () => readdirSync(cache, { recursive: true }).filter((name) => name !== 'vgg16'),
    hasWeights: () => readFileSync(join(cache, STORED)).equals(weights),
  };
}

const weightsError = (cause: string) => ({ data: { kind: 'weights' }, message: expect.stringContaining(cause) });

describe('the weights', () => {
  it('come once, by one range request, with progress', async () => {
    const hub = await startHub(whole);
    const cache = scratch();
    const updates: AnalyzeUpdate[] = [];
    await (await openWindow(`${hub.url}/`, { cache })).show({ onUpdate: (update) => updates.push(update) });
    await (await openWindow(hub.url, { cache })).show();
    expect(hub.requests.map(({ url, headers }) => [url, headers.range])).toEqual([
      [`/${repo}/resolve/${revision}/model.safetensors`, `bytes=0-${prefix.bytes - 1}`],
    ]);
    for (const fraction of [0, 0.5, 1]) expect(updates).toContainEqual({ message: expect.any(String), fraction });
  });

  it('come through a redirect, from a server that ignores Range and never ends', async () => {
    let hungUp: Promise<unknown> | undefined;
    const hub = await startHub(
      (response) => response.writeHead(302, { location: '/storage' }).end(),
      (response) => {
        response.writeHead(200).write(Buffer.concat([weights], weights.length + 1e6));
        hungUp = once(response, 'close');
      },
    );
    const window = await openWindow(hub.url);
    await window.show();
    await hungUp;
    expect(hub.requests[1].headers.range).toBeDefined();
    expect(window.hasWeights()).toBe(true);
  });

  it('come after the hub was busy, no sooner than it asked', async () => {
    const hub = await startHub(
      (response) => response.writeHead(429, { 'retry-after': '1' }).end(),
      (response) => response.writeHead(503).end(),
      whole,
    );
    const window = await openWindow(hub.url);
    const started = performance.now();
    await window.show();
    expect(hub.requests).toHaveLength(3);
    expect(performance.now() - started).toBeGreaterThan(2500);
  });

  it('come through the proxy', async () => {
    const hub = await startHub(whole);
    const proxy = await startProxy(hub.url);
    await (await openWindow(hub.url, { env: { http_proxy: proxy.url } })).show();
    expect(proxy.tunnels).toEqual([new URL(hub.url).host]);
  });

  it('come from a mirror with a password, which no message repeats', async () => {
    const hub = await startHub((response) => response.writeHead(401).end(), whole);
    const window = await openWindow(hub.url.replace('//', '//me:s%40cret@'));
    await expect(window.show()).rejects.toMatchObject(weightsError(`from ${hub.url}: the server answered 401`));
    await window.show();
    expect(hub.requests[1].headers.authorization).toBe(`Basic ${btoa('me:s@cret')}`);
  });

  it('come for a second view from where the first was closed, and both see the progress', async () => {
    const hub = await startHub(stalled, (response, { headers }) => {
      const start = parseInt(headers.range!.slice('bytes='.length));
      const range = `bytes ${start}-${weights.length - 1}/*`;
      response.writeHead(206, { 'content-range': range }).end(weights.subarray(start));
    });
    const window = await openWindow(hub.url);
    const closing = new CancellationTokenSource();
    const fractions = [0, 0];
    const watch = (view: number) => (update) => (fractions[view] = update.fraction);
    const first = window.show({ token: closing.token, onUpdate: watch(0) }).catch(() => {});
    await expect.poll(() => fractions[0], { timeout: 20_000 }).toBe(0.1);
    const second = window.show({ onUpdate: watch(1) });
    await expect.poll(() => fractions[1], { timeout: 20_000 }).toBe(0.1);
    closing.cancel();
    await Promise.all([first, second]);
    expect(hub.requests[1].headers.range).toMatch(/^bytes=[56]\d{6}-/);
    expect(window.hasWeights()).toBe(true);
  });

  it('come to two windows at once', async () => {
    let first: () => unknown;
    const hub = await startHub(
      (...answer) => (first = () => whole(...answer)),
      (...answer) => [first(), whole(...answer)],
    );
    const cache = scratch();
    const windows = await Promise.all([1, 2].map(() => openWindow(hub.url, { cache })));
    const [a, b] = await Promise.all(windows.map((window) => window.show()));
    expect(a.hotspots).toEqual(b.hotspots);
    expect([windows[0].files(), windows[0].hasWeights()]).toEqual([[STORED], true]);
  });

  it.each([
    ['truncated', () => weights.subarray(0, 3e7)],
    ['changed in one byte', flipped],
  ])('come again if the cache is %s', async (_, damaged) => {
    const window = await openWindow((await startHub(whole)).url, { cache: scratch({ [STORED]: damaged() }) });
    await window.show();
    expect(window.hasWeights()).toBe(true);
  });
});

describe('nothing partial is stored, and a retry succeeds, when', () => {
  it.each<[string, Answer]>([
    [
      'the connection was cut',
      (response) => response.writeHead(206).write(weights.subarray(0, 2e7), () => response.destroy()),
    ],
    ['the content does not match the pinned SHA-256', (response) => response.writeHead(206).end(flipped())],
    ['the answer ended early', (response) => response.writeHead(200).end('<html>Sign in to this network</html>')],
    ['the server answered 403', (response) => response.writeHead(403).end()],
  ])('%s', async (cause, fault) => {
    const window = await openWindow((await startHub(fault, whole)).url);
    await expect(window.show()).rejects.toMatchObject(weightsError(cause));
    expect(window.files()).toEqual([]);
    await window.show();
    expect(window.hasWeights()).toBe(true);
  });

  it('the download is cancelled', async () => {
    const window = await openWindow((await startHub(stalled, whole)).url);
    const closing = new CancellationTokenSource();
    const onUpdate = (update: AnalyzeUpdate) => 'fraction' in update && update.fraction! > 0.05 && closing.cancel();
    await expect(window.show({ token: closing.token, onUpdate })).rejects.toMatchObject({
      code: LSPErrorCodes.RequestCancelled,
    });
    expect(window.files()).toEqual([]);
    await window.show();
  });
});

it('stores nothing, and says why, when the disk has no room', async () => {
  const window = await openWindow((await startHub(whole)).url, { ulimit: '-f 2000' });
  await expect(window.show()).rejects.toMatchObject(weightsError('could not be stored'));
  expect(window.files()).toEqual([]);
});

it('says what to do offline, where cas still works under its own name', async () => {
  const window = await openWindow((await startHub((response) => response.destroy())).url);
  for (const model of ['auto', 'scafi'] as const) {
    await expect(window.analyze(disc, { model })).rejects.toMatchObject(weightsError('saliency.weights'));
  }
  expect(await window.analyze(disc, { model: 'cas' })).toMatchObject({ model: 'cas' });
});

describe("a folder of the user's", () => {
  it("is used instead of the hub, also when it holds the hub's whole file", async () => {
    const hub = await startHub(whole);
    const folder = scratch({ 'model.safetensors': Buffer.concat([weights], weights.length + 1e6) });
    await (await openWindow(hub.url, { folder })).show();
    expect(hub.requests).toEqual([]);
  });

  it.each([
    ['no such file or directory', {}],
    ['the content does not match', { 'model.safetensors': 'version https://git-lfs.github.com/spec/v1' }],
  ])('is named, and nothing is downloaded: %s', async (cause, files) => {
    const hub = await startHub(whole);
    const folder = scratch(files);
    const window = await openWindow(hub.url, { folder });
    await expect(window.show()).rejects.toMatchObject(weightsError(`${join(folder, 'model.safetensors')}: ${cause}`));
    expect(hub.requests).toEqual([]);
  });
});
