import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';

/**
 * Electron on Linux has the system's glib loaded, and libvips has another inside it. The dynamic linker would bind
 * sharp's addon to the system's, which then gets objects of the other and crashes. Loading the addon first, with
 * RTLD_DEEPBIND, binds it to libvips's own. sharp's WebAssembly build also avoids the clash, but takes twice as long
 * and leaves the text out of SVGs.
 */
function bindAddonToItsOwnGlib(): void {
  const { resolve } = createRequire(createRequire(__filename).resolve('sharp'));
  const { RTLD_NOW, RTLD_DEEPBIND } = constants.dlopen;
  try {
    // libvips must be bound as usual, so that it shares Electron's malloc with libc.
    process.dlopen({ exports: {} }, resolve(`@img/sharp-libvips-linux-${process.arch}/binary`), RTLD_NOW);
  } catch {
    // It is no addon, so Node complains. It stays loaded, being marked NODELETE.
  }
  const folder = join(dirname(resolve(`@img/sharp-linux-${process.arch}/package`)), 'lib');
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.node'))) {
    process.dlopen({ exports: {} }, join(folder, file), RTLD_NOW | RTLD_DEEPBIND);
  }
}

if (process.platform === 'linux' && process.versions.electron) bindAddonToItsOwnGlib();
