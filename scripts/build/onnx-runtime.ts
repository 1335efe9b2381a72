import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { packagePath } from '../../server/base/paths';

/**
 * We ship our own copy of ONNX Runtime. As a dependency it would bring 440 MB for every platform and browser,
 * and its install script would download CUDA libraries.
 */
function neededFiles(target: string): Record<string, RegExp> {
  const [os, cpu] = target.split('-');
  // macOS's library is there twice, and the binding loads the copy with the short name.
  const binaries = String.raw`bin/napi-v\d+/${os}/${cpu}/(?!.*_providers_|.*\.\d+\.\d+\.dylib).+`;
  return {
    'onnxruntime-common': /^dist\/cjs\/[^/]+\.js(on)?$/,
    'onnxruntime-node': new RegExp(String.raw`^(dist/[^/]+\.js|${binaries})$`),
    'onnxruntime-web': /^dist\/(ort\.node\.min\.js|ort-wasm-simd-threaded\.(mjs|wasm))$/,
  };
}

export const ONNX_PACKAGES = Object.keys(neededFiles('any-any'));

/** Copies what a platform needs into a node_modules folder, unless that version is already there. */
export async function copyOnnxRuntime(nodeModules: string, target: string): Promise<void> {
  for (const [name, needed] of Object.entries(neededFiles(target))) {
    const [from, to] = [packagePath('node_modules', name), join(nodeModules, name)];
    const entries = await readdir(from, { recursive: true });
    const files = ['package.json', ...entries.filter((entry) => needed.test(entry.replaceAll('\\', '/')))];
    const manifest = (folder: string) => readFile(join(folder, 'package.json'), 'utf8');
    if (files.every((file) => existsSync(join(to, file))) && (await manifest(from)) === (await manifest(to))) continue;

    // A build that is interrupted must not leave half a library under the real name.
    const partial = `${to}.partial`;
    for (const file of files) {
      await mkdir(dirname(join(partial, file)), { recursive: true });
      await copyFile(join(from, file), join(partial, file));
    }
    await rm(to, { recursive: true, force: true });
    await rename(partial, to);
  }
}
