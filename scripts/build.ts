import { build, type BuildOptions } from 'esbuild';

const common: BuildOptions = { bundle: true, outdir: 'dist', sourcemap: true, minify: true, logLevel: 'warning' };

const node: BuildOptions = {
  ...common,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode', 'sharp', 'onnxruntime-node', 'playwright-core', '@playwright/test'],
};

const bundles: Record<string, BuildOptions> = {
  extension: { ...node, entryPoints: { extension: 'client/extension.ts' } },
  webview: {
    ...common,
    entryPoints: { webview: 'media/main.tsx' },
    loader: { '.ttf': 'file' },
    target: 'chrome130',
  },
  daemon: { ...node, entryPoints: { daemon: 'server/daemon/main.ts', worker: 'server/daemon/worker.ts' } },
  cli: { ...node, entryPoints: { cli: 'server/cli/main.ts' } },
  library: { ...node, entryPoints: { index: 'server/index.ts' } },
  playwright: { ...node, entryPoints: { playwright: 'server/playwright/index.ts' } },
};

/** Builds the bundles named on the command line, or all of them. */
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(bundles);
Promise.all(names.map((name) => build(bundles[name]))).catch(() => process.exit(1));
