import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, cpSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { WINDOWS_NODE_PREFIX } from '../../scripts/tools';
import { packageExtension } from '../../scripts/vsix';

/** libvips needs this function, which Debian's Wine 8 lacks. */
const PROCESS_PRNG = `
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, (ULONG)size); }`;

export const INSTALL = 'C:\\Program Files\\Saliency Lens';

/** A Windows 10 under Wine in this folder, with Node and the `win32-x64` package. */
export async function startWindows(folder: string) {
  const prefix = join(folder, 'wine');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    LANG: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  /** Where a path of drive C lies on this machine. */
  const onHost = (path: string) => join(prefix, 'drive_c', ...path.split('\\').slice(1));
  function write(path: string, content: Uint8Array | string) {
    mkdirSync(dirname(onHost(path)), { recursive: true });
    writeFileSync(onHost(path), content);
  }

  execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  const library = onHost('C:\\windows\\system32\\bcryptprimitives.dll');
  execFileSync('x86_64-w64-mingw32-gcc', ['-shared', '-x', 'c', '-', '-o', library, '-ladvapi32'], {
    input: PROCESS_PRNG,
  });
  cpSync(WINDOWS_NODE_PREFIX, onHost('C:\\node'), {
    recursive: true,
    filter: (path) => !path.includes('node_modules'),
  });
  const files = unzipSync(readFileSync(await packageExtension('win32-x64', folder)));
  for (const [name, bytes] of Object.entries(files)) {
    if (name.startsWith('extension/') && !name.endsWith('/'))
      write(INSTALL + name.slice('extension'.length).replaceAll('/', '\\'), bytes);
  }

  /** Node under Wine cannot write to a Unix pipe, so its output goes through files. */
  function node(args: string[], extra = {}) {
    const paths = ['stdout', 'stderr'].map((name) => join(folder, name));
    const streams = paths.map((path) => openSync(path, 'w'));
    const { status } = spawnSync('wine', ['C:\\node\\node.exe', ...args], {
      cwd: onHost('C:'),
      env: { ...env, ...extra },
      stdio: ['ignore', ...streams],
      timeout: 240_000,
    });
    streams.forEach((stream) => closeSync(stream));
    const [stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
    return { status, stdout, stderr };
  }
  return { node, write, onHost, stop: () => void spawnSync('wineserver', ['--kill'], { env }) };
}
