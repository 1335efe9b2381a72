import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TARGETS } from '../../scripts/build/targets';
import { MAX_VSIX_BYTES, packageExtension } from '../../scripts/vsix';
import { scratch } from '../support/scratch';

/** The system and processor that a binary's own header names, or nothing for any other file. */
function platformOf(file: Uint8Array): string | undefined {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const magic = bytes.toString('hex', 0, 4);
  if (magic === '7f454c46') {
    const system = bytes.includes('GLIBC_2.1') || bytes.includes('GLIBC_2.2') ? 'linux' : 'alpine';
    return `${system}-${{ 62: 'x64', 183: 'arm64' }[bytes.readUInt16LE(18)]}`;
  }
  if (magic === 'cffaedfe') return `darwin-${{ 7: 'x64', 12: 'arm64' }[bytes[4]]}`;
  if (magic.startsWith('4d5a')) {
    return `win32-${{ 0x8664: 'x64', 0xaa64: 'arm64' }[bytes.readUInt16LE(bytes.readUInt32LE(0x3c) + 4)]}`;
  }
  return undefined;
}

test.each(TARGETS)('the package for %s holds all that it needs, and only its own binaries', async (target) => {
  const vsix = await readFile(await packageExtension(target, scratch()));
  expect(vsix.length).toBeLessThanOrEqual(MAX_VSIX_BYTES);
  const files = unzipSync(vsix);
  const names = Object.keys(files).map((name) => name.replace(/^extension\//, ''));
  expect(strFromU8(files['extension.vsixmanifest'])).toContain(`TargetPlatform="${target}"`);

  const foreign = Object.keys(files).filter((name) => (platformOf(files[name]) ?? target) !== target);
  expect(foreign).toEqual([]);
  expect(
    names.filter((name) => /cuda|tensorrt|directml|tensorflow|\.map$|^(server|client|test|scripts)\//i.test(name)),
  ).toEqual([]);

  const hasNativeRuntime = !/^alpine|^darwin-x64/.test(target);
  const addons = names
    .filter((name) => name.endsWith('.node'))
    .map((name) => /\/(sharp|onnxruntime)[^/]*$/.exec(name)?.[1]);
  expect(addons.sort()).toEqual(hasNativeRuntime ? ['onnxruntime', 'sharp'] : ['sharp']);

  const namedByManifest = strFromU8(files['extension/package.json']).match(
    /(?<="(\.\/)?)(media|docs|dist)\/[\w./-]+\.(png|svg|md|json)/g,
  );
  const needed = [
    ...namedByManifest!,
    ...['extension.js', 'daemon.js', 'worker.js', 'undici.js', 'encoding-sniffer.js', 'webview.js', 'webview.css'].map(
      (file) => `dist/${file}`,
    ),
    ...['backbone.json', 'ui.safetensors', 'mlnet.safetensors', 'sca.safetensors'].map((file) => `models/${file}`),
    'dist/onnx/js/ort-wasm-simd-threaded.wasm',
    'dist/onnx/js/node.js',
    'dist/onnx/js/web.js',
    'dist/node_modules/playwright-core/package.json',
    'samples/landing.png',
    'readme.md',
    'changelog.md',
    'LICENSE.txt',
    'THIRD_PARTY_NOTICES.md',
  ];
  expect(needed.filter((name) => !names.includes(name))).toEqual([]);
});
