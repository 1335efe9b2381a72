import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { scratch } from '../support/scratch';
import { writeSpotDataset } from '../support/spot-dataset';

const CLI = packagePath('dist/cli.js');
const SAMPLE = packagePath('samples/landing.png');

/** Runs Node under strace, and lists what it or any descendant did on an internet socket, name look-ups included. */
function internetCalls(...args: string[]): string[] {
  const cwd = scratch();
  const trace = join(cwd, 'trace');
  const flags = [
    '--follow-forks',
    '--seccomp-bpf',
    '--decode-fds=socket',
    '--trace=connect,sendto,sendmsg,sendmmsg',
    `--output=${trace}`,
  ];
  const { status, stderr, error } = spawnSync('strace', [...flags, process.execPath, ...args], {
    cwd,
    encoding: 'utf8',
  });
  expect(status, error?.message ?? stderr).toBe(0);
  const calls = readFileSync(trace, 'utf8').split('\n');
  // Connecting a UDP socket sends nothing. Chromium does it to ask the kernel whether there is an IPv6 route.
  return calls.filter((call) => /sa_family=AF_INET|<(TCP|UDP)/.test(call) && !/ connect\(\d+<UDP/.test(call));
}

describe.runIf(process.platform === 'linux')('with the weights cached', () => {
  test('strace sees a connection that is made on purpose', () => {
    const script = `const server = net.createServer().listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1', process.exit))`;
    expect(internetCalls('--eval', script)).toEqual([expect.stringContaining('127.0.0.1')]);
  });

  test.each([
    ['map', SAMPLE, '--write', 'map,overlay,focus'],
    ['map', SAMPLE, '--model', 'scafi'],
    ['compare', SAMPLE, SAMPLE],
    ['page', packagePath('samples/landing.html')],
  ])('saliency %s connects to nothing (%#)', (...args) => {
    expect(internetCalls(CLI, ...args)).toEqual([]);
  });

  test('saliency eval connects to nothing', async () => {
    const { dataset } = await writeSpotDataset(scratch(), { images: 2 });
    expect(
      internetCalls(CLI, 'eval', dataset, '--model', 'scafi', '--metrics', 'cc', '--report', 'report.html'),
    ).toEqual([]);
  });

  test('the daemon and its worker connect to nothing', () => {
    const client = `
      const daemon = child_process.fork(process.argv[1], ['--node-ipc'], { execArgv: [] });
      const ask = (id, method, params) => daemon.send({ jsonrpc: '2.0', id, method, params });
      ask(1, 'initialize', { processId: process.pid, rootUri: null, capabilities: {} });
      daemon.on('message', ({ id, result }) => {
        if (id === 1) ask(2, 'saliency/analyze', { source: { path: process.argv[2] } });
        if (id === 2) process.exit(result?.hotspots.length ? 0 : 1);
      });`;
    expect(internetCalls('--eval', client, packagePath('dist/daemon.js'), SAMPLE)).toEqual([]);
  });
});
