import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { weightsPath } from '../../server/inference/weights/vgg-weights';
import { saliency } from '../support/run';
import { INSTALL, startWindows } from './wine';

/** The package for Windows, with its native sharp and ONNX Runtime, under Wine. */

vi.setConfig({ testTimeout: 300_000, hookTimeout: 600_000 });

const SHOTS = 'C:\\Projekte\\Größe 画面 снимки';
const IMAGE = `${SHOTS}\\home page (1).png`;
const CLI = `${INSTALL}\\dist\\cli.js`;
const WEIGHTS = `Z:${dirname(weightsPath(undefined)).replaceAll('/', '\\')}`;
const env = { SALIENCY_WEIGHTS: WEIGHTS };

const folder = mkdtempSync(join(tmpdir(), 'saliency-'));
let windows: Awaited<ReturnType<typeof startWindows>>;
let onLinux;

beforeAll(async () => {
  windows = await startWindows(folder);
  windows.write(IMAGE, readFileSync(packagePath('samples/landing.png')));
  const { stdout } = await saliency(['map', packagePath('samples/landing.png'), '--json', '--write', 'none']);
  const [{ x, y, share }] = JSON.parse(stdout).hotspots;
  onLinux = { x: expect.closeTo(x, -1), y: expect.closeTo(y, -1), share: expect.closeTo(share, 2) };
});
afterAll(() => {
  windows?.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

function json(args: string[]) {
  const { status, stdout, stderr } = windows.node(args, env);
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

it('maps a folder on the native runtime, as Linux does', () => {
  const { hotspots, outputs, stderr } = json([CLI, 'map', SHOTS, '--json', '--verbose', '--out', `${SHOTS}\\out put`]);
  expect(stderr).toContain('ONNX Runtime on the CPU, int8');
  expect(hotspots[0]).toMatchObject(onLinux);
  expect(outputs.overlay).toBe(`${SHOTS}\\out put\\home page (1).overlay.png`);
  expect(existsSync(windows.onHost(outputs.overlay))).toBe(true);
});

it('serves the library, and finds regions and checks by Windows paths', () => {
  const image = 'Größe 画面 снимки/home page (1).png';
  const regions = { [image]: [{ name: 'Left', x: 0, y: 0, width: 640, height: 720 }] };
  const checks = [{ image: image.replace('/', '\\'), expect: [{ region: 'Left', minShare: 0.2 }] }];
  windows.write('C:\\Projekte\\saliency.config.json', JSON.stringify({ regions, checks }));
  windows.write(
    'C:\\library.js',
    `
    const { check, compare } = require(${JSON.stringify(`${INSTALL}\\dist\\index.js`)});
    (async () => {
      const { after, regions } = await compare(${JSON.stringify(IMAGE)}, ${JSON.stringify(IMAGE)});
      const [{ outcomes }] = await check('C:/Projekte/saliency.config.json');
      console.log(JSON.stringify({ hotspot: after.hotspots[0], regions, outcomes }));
    })();`,
  );
  expect(json(['C:\\library.js'])).toMatchObject({
    hotspot: onLinux,
    regions: [{ name: 'Left' }],
    outcomes: [{ status: 'passed' }],
  });
});

it('runs the daemon with its worker', () => {
  windows.write(
    'C:\\editor.js',
    `
    const daemon = require('node:child_process').fork(${JSON.stringify(`${INSTALL}\\dist\\daemon.js`)}, ['--node-ipc'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const ask = (id, method, params) => new Promise((resolve) => {
      daemon.on('message', (message) => message.id === id && resolve(message.result ?? message.error));
      daemon.send({ jsonrpc: '2.0', id, method, params });
    });
    (async () => {
      await ask(1, 'initialize', { processId: process.pid, capabilities: {}, initializationOptions: { weights: ${JSON.stringify(WEIGHTS)} } });
      const { hotspots, message } = await ask(2, 'saliency/analyze', { source: { path: ${JSON.stringify(IMAGE)} } });
      console.log(JSON.stringify({ message, hotspot: hotspots?.[0], status: await ask(3, 'saliency/status') }));
      daemon.disconnect();
    })();`,
  );
  const answer = json(['C:\\editor.js']);
  expect(answer).toMatchObject({ hotspot: onLinux, status: { backend: 'ONNX Runtime on the CPU, int8' } });
  expect(answer.status.workerPid).not.toBe(answer.status.pid);
});

it('says what to install when the Visual C++ runtime is missing', () => {
  const missing = { ...env, WINEDLLOVERRIDES: 'msvcp140_1,msvcp140_atomic_wait=' };
  const { stdout, stderr } = windows.node([CLI, 'map', IMAGE, '--model', 'cas', '--write', 'none'], missing);
  expect(stdout, stderr).toContain('needs the Microsoft Visual C++ Redistributable');
});

it('refuses to set up TensorFlow, and points to WSL', () => {
  expect(windows.node([CLI, 'setup', 'tensorflow'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('WSL'),
  });
});
