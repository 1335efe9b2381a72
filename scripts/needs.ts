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
import { aptInstall, canUseApt } from './apt';
import { run, succeeds } from './shell';
import { testsThatUse } from './test-files';
import { APPS, CODE_SERVER_PREFIX, EDITOR_NODE_PREFIX, WINDOWS_NODE_PREFIX } from './tools';

/** Something that tests need and this machine lacks. */
export interface Need {
  what: string;
  /** Absent where we cannot set it up here. */
  install?: () => unknown;
  /** The test files that cannot run without it. If none are named, no test run is worth starting. */
  tests?: string[];
}

const WINDOWS_TESTS = ['test/install/windows.test.ts'];
const isLinuxX64 = process.platform === 'linux' && process.arch === 'x64';

export async function missingNeeds(): Promise<Need[]> {
  return [
    ...(await systemPackages()),
    ...codeServer(),
    ...apps(),
    ...editorNode(),
    ...windowsNode(),
    ...tensorflow(),
    ...weights(),
  ];
}

async function systemPackages(): Promise<Need[]> {
  const hasBrowser = await findBrowser().then(Boolean, () => false);
  const browserTests = testsThatUse('browser');
  if (process.platform !== 'linux')
    return hasBrowser ? [] : [{ what: 'Chrome, Edge or Chromium', tests: browserTests }];

  const finds = (command: string) => succeeds('sh', '-c', command);
  const wanted = [
    { names: ['chromium'], present: hasBrowser, tests: browserTests },
    { names: ['fonts-inter'], present: finds('fc-list | grep -q Inter'), tests: ['test/behaviour/**'] },
    {
      names: ['libvulkan1'],
      present: finds('/sbin/ldconfig -p | grep -q libvulkan.so.1'),
      tests: ['**/webgpu.test.ts'],
    },
    { names: ['strace'], present: finds('strace -V'), tests: ['test/install/privacy.test.ts'] },
    { names: ['valgrind'], present: !isLinuxX64 || finds('valgrind --version'), tests: ['**/no-vnni.test.ts'] },
    {
      names: ['wine', 'wine64', 'gcc-mingw-w64-x86-64-win32'],
      present: !isLinuxX64 || finds('command -v wine && command -v x86_64-w64-mingw32-gcc'),
      tests: WINDOWS_TESTS,
    },
  ].filter(({ present }) => !present);
  if (wanted.length === 0) return [];

  const names = wanted.flatMap(({ names }) => names);
  return [
    {
      what: `the system packages ${names.join(', ')}, with apt-get`,
      install: canUseApt() ? () => aptInstall(names) : undefined,
      tests: wanted.flatMap(({ tests }) => tests),
    },
  ];
}

function codeServer(): Need[] {
  // On request, the extension suite runs in a desktop VS Code instead.
  const tests = testsThatUse('editor').filter(
    (test) => !process.env.SALIENCY_TEST_DESKTOP || !test.endsWith('suite.test.ts'),
  );
  return condaPackages(['code-server=4.114'], CODE_SERVER_PREFIX, 'share/code-server/out/node/entry.js', tests);
}

function apps(): Need[] {
  if (existsSync(join(APPS, 'node_modules', '.package-lock.json'))) return [];
  const install = () => run('npm', ['ci', '--ignore-scripts', '--no-audit', '--include=dev'], { cwd: APPS });
  return [{ what: 'the frameworks that test/apps/package.json names', install, tests: testsThatUse('apps') }];
}

function editorNode(): Need[] {
  return condaPackages(['nodejs=20'], EDITOR_NODE_PREFIX, 'bin/node', ['test/install/oldest-editor.test.ts']);
}

function windowsNode(): Need[] {
  if (!isLinuxX64) return [{ what: 'Wine, on Linux for x64', tests: WINDOWS_TESTS }];
  return condaPackages(['nodejs=22', 'vc14_runtime'], WINDOWS_NODE_PREFIX, 'node.exe', WINDOWS_TESTS, [
    '--platform=win-64',
  ]);
}

function condaPackages(specs: string[], prefix: string, proof: string, tests: string[], flags: string[] = []): Need[] {
  if (existsSync(join(prefix, proof))) return [];
  const install = () =>
    run('micromamba', [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      ...flags,
      '--channel',
      'conda-forge',
      ...specs,
    ]);
  const possible = process.platform !== 'win32' && succeeds('micromamba', '--version');
  const what = `conda-forge's ${specs.join(' and ')} in ${prefix}, with micromamba`;
  return [{ what, install: possible ? install : undefined, tests }];
}

function tensorflow(): Need[] {
  if (isTensorflowInstalled()) return [];
  const tests = testsThatUse('tensorflow');
  if (!isLinuxX64) return [{ what: 'TensorFlow.js, which runs on Linux for x64', tests }];
  return [
    { what: `TensorFlow.js in ${tensorflowPath()}`, install: () => installTensorflow(false, console.error), tests },
  ];
}

function weights(): Need[] {
  const path = weightsPath(undefined);
  if (existsSync(path)) return [];
  return [{ what: `the VGG-16 weights in ${path}`, install: () => loadVggWeights(undefined, terminalHooks()) }];
}
