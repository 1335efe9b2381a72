import { build, type BuildOptions } from 'esbuild';
import { dependencies } from '../../package.json';
import { packagePath } from '../../server/base/paths';

const common: BuildOptions = {
  absWorkingDir: packagePath(),
  outdir: 'dist',
  bundle: true,
  minify: true,
  sourcemap: true,
  logLevel: 'warning',
};

const plainNode: BuildOptions = {
  ...common,
  platform: 'node',
  target: 'node20',
  // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
  mainFields: ['module', 'main'],
  external: [...Object.keys(dependencies), 'onnxruntime-node', 'onnxruntime-web', 'vscode', '@playwright/test'],
  // `import()` becomes a late `require`, which spares each process the start of Node's ES module loader.
  supported: { 'dynamic-import': false },
};

/** Large and seldom needed. Inside a bundle, they would cost every start of it 30 ms of parsing. */
const APART = ['undici', 'encoding-sniffer'];

const node: BuildOptions = {
  ...plainNode,
  plugins: [
    {
      name: 'apart',
      setup: (build) =>
        build.onResolve({ filter: new RegExp(`^(${APART.join('|')})$`) }, ({ path }) => ({
          path: `./${path}.js`,
          external: true,
        })),
    },
  ],
};

export const BUNDLES = {
  vendor: { ...plainNode, entryPoints: Object.fromEntries(APART.map((name) => [name, name])) },
  extension: { ...node, entryPoints: { extension: 'client/extension.ts' } },
  webview: {
    ...common,
    entryPoints: { webview: 'media/main.tsx' },
    loader: { '.svg': 'dataurl' },
    target: 'chrome130',
  },
  daemon: { ...node, entryPoints: { daemon: 'server/hosts/daemon/main.ts', worker: 'server/hosts/daemon/worker.ts' } },
  cli: { ...node, entryPoints: { cli: 'server/hosts/cli/main.ts' } },
  library: { ...node, entryPoints: { index: 'server/hosts/library/index.ts' } },
  playwright: { ...node, entryPoints: { playwright: 'server/hosts/playwright/index.ts' } },
} satisfies Record<string, BuildOptions>;

/** Writes a bundle, and returns the files that it was made from. */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({ ...options, metafile: true });
  return Object.keys(metafile.inputs);
}
