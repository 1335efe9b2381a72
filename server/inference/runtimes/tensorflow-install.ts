import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { SaliencyError } from '../../../common/base/errors';
import { peerDependencies } from '../../../package.json';
import { cachePath } from '../../base/paths';

/** tfjs-node-gpu lives in the user's cache, so that no install of ours depends on it. */

export const TENSORFLOW_PACKAGE = '@tensorflow/tfjs-node-gpu';
const LIBTENSORFLOW = 'libtensorflow=2.19.1';

export function tensorflowPath(...parts: string[]): string {
  return process.env.SALIENCY_TENSORFLOW
    ? join(process.env.SALIENCY_TENSORFLOW, ...parts)
    : cachePath('tensorflow', ...parts);
}

const packageFile = (...parts: string[]) => tensorflowPath('node_modules', TENSORFLOW_PACKAGE, ...parts);
const bindingFile = () => packageFile('lib', 'napi-v8', 'tfjs_binding.node');

export function isTensorflowInstalled(): boolean {
  return existsSync(bindingFile());
}

/** conda-forge's libtensorflow needs its own libstdc++, and Node picks that library when it starts. Empty once set. */
export function tensorflowEnvironment(): NodeJS.ProcessEnv {
  const libraries = tensorflowPath('conda', 'lib');
  const current = process.env.LD_LIBRARY_PATH?.split(delimiter) ?? [];
  if (!existsSync(libraries) || current.includes(libraries)) return {};
  return { LD_LIBRARY_PATH: [libraries, ...current].join(delimiter) };
}

/**
 * On Linux with micromamba, builds the package's binding against conda-forge's libtensorflow, which has CPU and
 * current CUDA builds. Elsewhere the package's own script downloads libtensorflow 2.9.
 */
export function installTensorflow(cuda: boolean, log: (line: string) => void): void {
  if (process.platform === 'win32') {
    throw new SaliencyError(
      'setup',
      'TensorFlow.js has no working build for Windows. Run this in WSL (wsl --install); a head trained there works here too.',
    );
  }
  function run(program: string, ...args: string[]): void {
    log(`${program} ${args.join(' ')}`);
    const { status, error } = spawnSync(program, args, { cwd: tensorflowPath(), stdio: ['ignore', 2, 2] });
    if (status !== 0)
      throw new SaliencyError('setup', `${program} failed: ${error?.message ?? `exit status ${status}`}`);
  }

  const fromConda = process.platform === 'linux' && !spawnSync('micromamba', ['--version']).error;
  for (const part of ['node_modules', 'conda']) rmSync(tensorflowPath(part), { recursive: true, force: true });
  mkdirSync(tensorflowPath(), { recursive: true });
  const manifest = {
    private: true,
    dependencies: { [TENSORFLOW_PACKAGE]: peerDependencies[TENSORFLOW_PACKAGE] },
    allowScripts: { [TENSORFLOW_PACKAGE]: true },
  };
  writeFileSync(tensorflowPath('package.json'), JSON.stringify(manifest));
  run('npm', 'install', '--prefix=.', '--loglevel=error', `--ignore-scripts=${fromConda}`);
  if (!fromConda) return;

  const prefix = tensorflowPath('conda');
  const build = `${LIBTENSORFLOW}=${cuda ? 'cuda' : 'cpu'}*`;
  run('micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', build);
  symlinkSync(prefix, packageFile('deps'));
  mkdirSync(dirname(bindingFile()), { recursive: true });
  const nodeHeaders = join(dirname(process.execPath), '..', 'include', 'node');
  run(
    'g++',
    ...['-std=c++17', '-O2', '-shared', '-fPIC', '-w', `-I${nodeHeaders}`, `-I${prefix}/include`],
    ...['tfjs_backend.cc', 'tfjs_binding.cc'].map((file) => packageFile('binding', file)),
    ...[`-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`, '-ltensorflow', '-ltensorflow_framework', '-o', bindingFile()],
  );
}
