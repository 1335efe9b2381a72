import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { discPng } from '../support/pictures';
import { runNode, saliency } from '../support/run';
import { scratch } from '../support/scratch';

// The clash exists only on Linux. Chromium, which the other tests need, brings the library.
it.runIf(process.platform === 'linux')("decodes with the system's glib loaded, as it is under Electron", async () => {
  const cwd = scratch({ 'disc.png': await discPng(), 'electron.cjs': 'process.versions.electron = "39.0.0"' });
  const env = {
    LD_PRELOAD: 'libgobject-2.0.so.0',
    G_DEBUG: 'fatal-criticals',
    NODE_OPTIONS: `--require ${JSON.stringify(join(cwd, 'electron.cjs'))}`,
  };

  const script = `require('sharp')(${JSON.stringify(join(cwd, 'disc.png'))}).resize(9).toBuffer()`;
  const plain = await runNode(['-e', script], { cwd: packagePath(), env, ulimit: '-c 0' });
  expect(plain.stderr).toContain('GLib-GObject-CRITICAL');

  const ours = await saliency(['map', 'disc.png', '--model', 'cas'], { cwd, env });
  expect(ours.stderr).not.toContain('GLib');
  expect(ours.status).toBe(0);
});
