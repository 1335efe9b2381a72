import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../server/capture/browser';
import { terminalHooks } from '../server/hosts/cli/terminal/progress';
import {
  installTensorflow,
  isTensorflowInstalled,
  tensorflowPath,
} from '../server/inference/runtimes/tensorflow-install';
import { loadVggWeights, weightsPath } from '../server/inference/weights/vgg-weights';
import { run, succeeds } from './shell';
import { APPS, CODE_SERVER_PREFIX, NODE_24_PREFIX } from './tools';

/** Something that tests need and this machine lacks. */
export interface Need {
  what: string;
  /** Absent where we cannot set it up here. */
  install?: () => unknown;
  /** The test files that cannot run without it. If none are named, no test run is worth starting. */
  tests?: string[];
}

export async function missingNeeds(): Promise<Need[]> {
  return [...(await systemPackages()), ...codeServer(), ...node24(), ...apps(), ...tensorflow(), ...weights()];
}

const APP_TESTS = ['test/frameworks/**'];

function node24(): Need[] {
  return condaPackage('nodejs=24', NODE_24_PREFIX, 'bin/node', APP_TESTS);
}

function apps(): Need[] {
  if (existsSync(join(APPS, 'node_modules', '.package-lock.json'))) return [];
  const install = () => run('npm', ['ci', '--ignore-scripts', '--no-audit', '--include=dev'], { cwd: APPS });
  return [{ what: `the frameworks that test/apps/package.json names`, install, tests: APP_TESTS }];
}

function codeServer(): Need[] {
  // On request, the extension suite runs in a desktop VS Code instead.
  const tests = [process.env.SALIENCY_TEST_DESKTOP ? 'test/editor/!(suite).test.ts' : 'test/editor/**'];
  return condaPackage('code-server=4.114', CODE_SERVER_PREFIX, 'share/code-server/out/node/entry.js', tests);
}

async function systemPackages(): Promise<Need[]> {
  const hasBrowser = await findBrowser().then(Boolean, () => false);
  const browserTests = ['test/{behaviour,checks,editor,pages,playwright}/**', '**/{consumer,library,privacy}.test.ts'];
  if (process.platform !== 'linux')
    return hasBrowser ? [] : [{ what: 'Chrome, Edge or Chromium', tests: browserTests }];

  const wanted = [
    { name: 'chromium', present: hasBrowser, tests: browserTests },
    { name: 'fonts-inter', present: succeeds('sh', '-c', 'fc-list | grep -q Inter'), tests: ['test/behaviour/**'] },
    {
      name: 'libvulkan1',
      present: succeeds('sh', '-c', '/sbin/ldconfig -p | grep -q libvulkan.so.1'),
      tests: ['**/webgpu.test.ts'],
    },
    { name: 'strace', present: succeeds('strace', '-V'), tests: ['test/install/privacy.test.ts'] },
    {
      name: 'valgrind',
      present: process.arch !== 'x64' || succeeds('valgrind', '--version'),
      tests: ['**/no-vnni.test.ts'],
    },
  ].filter(({ present }) => !present);
  if (wanted.length === 0) return [];

  const names = wanted.map(({ name }) => name);
  // sudo asks for a password only where someone can type it.
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['-n'])];
  const aptGet = (...args: string[]) => {
    const [program, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    run(program, rest, { stdio: ['inherit', 'ignore', 'inherit'] });
  };
  const install = () => {
    aptGet('update');
    aptGet('install', '--yes', '--no-install-recommends', ...names);
  };
  return [
    {
      what: `the system packages ${names.join(', ')}, with ${[...asRoot, 'apt-get'].join(' ')}`,
      install: succeeds('apt-get', '--version') ? install : undefined,
      tests: wanted.flatMap(({ tests }) => tests),
    },
  ];
}

function condaPackage(spec: string, prefix: string, proof: string, tests?: string[]): Need[] {
  if (existsSync(join(prefix, proof))) return [];
  const install = () =>
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', spec]);
  const possible = process.platform !== 'win32' && succeeds('micromamba', '--version');
  return [
    { what: `conda-forge's ${spec} in ${prefix}, with micromamba`, install: possible ? install : undefined, tests },
  ];
}

function tensorflow(): Need[] {
  if (isTensorflowInstalled()) return [];
  const possible = process.platform !== 'darwin' && process.arch === 'x64';
  return [
    {
      what: possible
        ? `TensorFlow.js in ${tensorflowPath()}`
        : 'TensorFlow.js, which is built for Linux and Windows on x64',
      install: possible ? () => installTensorflow(false, console.error) : undefined,
      tests: ['**/{tensorflow,training}*.test.ts'],
    },
  ];
}

function weights(): Need[] {
  const path = weightsPath(undefined);
  if (existsSync(path)) return [];
  return [{ what: `the VGG-16 weights in ${path}`, install: () => loadVggWeights(undefined, terminalHooks()) }];
}
