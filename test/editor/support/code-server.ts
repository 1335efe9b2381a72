import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODE_SERVER_PREFIX } from '../../../scripts/tools';
import { packagePath } from '../../../server/base/paths';

export interface ServerOptions {
  /** Installs this package. By default the checkout itself is the extension. */
  vsix?: string;
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  /** Opens the workspace in Restricted Mode. */
  untrusted?: boolean;
}

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  // The built-in extensions heed this setting, not the flag.
  'telemetry.telemetryLevel': 'off',
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
};

/** A real VS Code served on loopback, with all of its state in `home`. */
export async function startCodeServer(home: string, { vsix, settings, env, untrusted }: ServerOptions) {
  // Its own wrapper would take the Node on PATH, and webviews never open on Node 20.
  const node = join(CODE_SERVER_PREFIX, 'bin', 'node');
  if (!existsSync(node)) throw new Error(`There is no code-server in ${CODE_SERVER_PREFIX}. "npm test" installs it.`);
  const [data, extensions] = [join(home, 'data'), join(home, 'extensions')];
  mkdirSync(join(data, 'User'), { recursive: true });
  mkdirSync(extensions);
  writeFileSync(join(data, 'User', 'settings.json'), JSON.stringify({ ...QUIET, ...settings }));

  const entry = [
    join(CODE_SERVER_PREFIX, 'share/code-server/out/node/entry.js'),
    ...['--config', join(home, 'config.yaml'), '--user-data-dir', data, '--extensions-dir', extensions],
  ];
  const options = { env: { ...process.env, EXTENSIONS_GALLERY: '{}', VSCODE_IPC_HOOK_CLI: undefined, ...env } };
  if (vsix) execFileSync(node, [...entry, '--install-extension', vsix], options);
  else symlinkSync(packagePath(), join(extensions, 'saliency-lens'));

  const flags = ['telemetry', 'update-check', 'proxy', ...(untrusted ? [] : ['workspace-trust'])];
  const server = spawn(
    node,
    [
      ...entry,
      '--bind-addr=127.0.0.1:0',
      '--auth=none',
      '--ignore-last-opened',
      ...flags.map((flag) => `--disable-${flag}`),
    ],
    options,
  );
  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    server.stderr.on('data', (chunk) => (output += chunk));
    server.stdout.on('data', (chunk) => {
      const found = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec((output += chunk));
      if (found) resolve(found[1]);
    });
    void once(server, 'exit').then(() => reject(new Error(`code-server did not start:\n${output}`)));
  });
  return { address, pid: server.pid! };
}
