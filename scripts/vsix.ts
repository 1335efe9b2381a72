import { cp, mkdir, mkdtemp, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { packagePath } from '../server/base/paths';
import { copyOnnxRuntime } from './build/onnx-runtime';
import { localTarget } from './build/targets';
import { run } from './shell';

export const MAX_VSIX_BYTES = 60e6;

/** Packs what is in dist/ now, with one platform's binaries, and returns the path of the .vsix. */
export async function packageExtension(target = localTarget(), folder = packagePath('out')): Promise<string> {
  const vsix = join(folder, `saliency-lens-${target}.vsix`);
  const stage = await mkdtemp(join(tmpdir(), 'saliency-vsix-'));
  try {
    await stageFiles(stage);
    await stageLibraries(stage, target);
    await mkdir(folder, { recursive: true });
    await createVSIX({
      cwd: stage,
      packagePath: vsix,
      target,
      dependencies: false,
      ...readmeLinks(),
      ...NO_SECRET_SCAN,
    });
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
  const { size } = await stat(vsix);
  if (size > MAX_VSIX_BYTES) throw new Error(`${vsix} has ${size} bytes, and the limit is ${MAX_VSIX_BYTES}`);
  return vsix;
}

/** .vscodeignore lets through only the files that it names, and vsce's scan would read every library. */
const NO_SECRET_SCAN = { allowPackageAllSecrets: true, allowPackageEnvFile: true };

/** The Marketplace shows a README's pictures only from the web. GitHub's workflows say where the repository is. */
function readmeLinks() {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = process.env;
  if (!repository) return { allowMissingRepository: true, rewriteRelativeLinks: false };
  const address = (view: string) => `${server}/${repository}/${view}/${commit}`;
  return { allowMissingRepository: true, baseContentUrl: address('blob'), baseImagesUrl: address('raw') };
}

async function stageFiles(stage: string): Promise<void> {
  const files = await listFiles({ cwd: packagePath(), packageManager: PackageManager.None });
  for (const file of [...files, '.vscodeignore', 'package-lock.json']) {
    if (!/^dist\/(node_modules|onnx\/bin)\//.test(file)) await cp(packagePath(file), join(stage, file));
  }
  const manifest = JSON.parse(await readFile(packagePath('package.json'), 'utf8')) as Record<string, unknown>;
  for (const field of ['files', 'scripts', 'devDependencies', 'peerDependencies', 'peerDependenciesMeta'])
    delete manifest[field];
  await writeFile(join(stage, 'package.json'), JSON.stringify(manifest, null, 2));
}

/** Installs the locked dependencies as the target would get them, and puts them where the bundles look first. */
async function stageLibraries(stage: string, target: string): Promise<void> {
  const [system, cpu] = target.split('-');
  const platform = system === 'alpine' ? ['--os=linux', '--libc=musl'] : [`--os=${system}`, '--libc=glibc'];
  const quietly = [
    '--ignore-scripts',
    '--no-bin-links',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  run('npm', ['install', `--prefix=${stage}`, ...platform, `--cpu=${cpu}`, ...quietly], { cwd: stage });
  await rename(join(stage, 'node_modules'), join(stage, 'dist', 'node_modules'));
  await copyOnnxRuntime(join(stage, 'dist'), [target]);
}
