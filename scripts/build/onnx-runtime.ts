import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { packagePath } from '../../server/base/paths';

/**
 * We ship our own copy of ONNX Runtime. As a dependency it would bring 440 MB, with builds for browsers, and its install
 * script would download CUDA libraries. Its JavaScript is bundled into dist/onnx/js. The files here go where that looks.
 * The folder is not named node_modules, which Yarn's Plug'n'Play would pass over.
 */

export const ONNX_PACKAGES = ['onnxruntime-common', 'onnxruntime-node', 'onnxruntime-web'];

/** Providers that we never ask for, and the second copy of macOS's library. */
const UNUSED = /_providers_|DirectML\.dll|\.\d+\.\d+\.dylib$/;
const WASM = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

/** Copies the WebAssembly build, and the native builds of these platforms, into a dist folder. */
export async function copyOnnxRuntime(dist: string, targets: string[]): Promise<void> {
  for (const file of WASM)
    await copyIfNew(packagePath('node_modules/onnxruntime-web/dist', file), join(dist, 'onnx/js', file));
  for (const target of targets) {
    const folder = join('bin/napi-v6', ...target.split('-'));
    const from = packagePath('node_modules/onnxruntime-node', folder);
    for (const file of existsSync(from) ? await readdir(from) : []) {
      if (!UNUSED.test(file)) await copyIfNew(join(from, file), join(dist, 'onnx', folder, file));
    }
  }
}

async function copyIfNew(from: string, to: string): Promise<void> {
  const [source, copy] = [statSync(from), statSync(to, { throwIfNoEntry: false })];
  if (copy?.size === source.size && copy.mtimeMs >= source.mtimeMs) return;
  await mkdir(dirname(to), { recursive: true });
  // A build that is interrupted must not leave half a library under the real name.
  await copyFile(from, `${to}.partial`);
  await rename(`${to}.partial`, to);
}
