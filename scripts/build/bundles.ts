import { createRequire } from 'node:module';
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
  // The editor runs the extension, the daemon and the MCP server on its own Node.js, which is 20 in VS Code 1.99.
  target: 'node20',
  // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
  mainFields: ['module', 'main'],
  external: [...Object.keys(dependencies), 'vscode', '@playwright/test'],
  // `import()` becomes a late `require`, which spares each process the start of Node's ES module loader.
  supported: { 'dynamic-import': false },
};

/**
 * Packages with a bundle of their own, by its place in dist/. The first two are large and seldom needed, and would cost
 * every start 30 ms of parsing. ONNX Runtime looks for its binaries beside its code.
 */
const APART: Record<string, string> = {
  undici: 'undici',
  'encoding-sniffer': 'encoding-sniffer',
  'onnxruntime-node': 'onnx/js/node',
  'onnxruntime-web': 'onnx/js/web',
};

const node: BuildOptions = {
  ...plainNode,
  plugins: [
    {
      name: 'apart',
      setup: (build) =>
        build.onResolve({ filter: new RegExp(`^(${Object.keys(APART).join('|')})$`) }, ({ path }) => ({
          path: `./${APART[path]}.js`,
          external: true,
        })),
    },
  ],
};

export const BUNDLES = {
  vendor: {
    ...plainNode,
    entryPoints: Object.fromEntries(
      Object.entries(APART).map(([name, file]) => [file, createRequire(__filename).resolve(name)]),
    ),
    external: ['../bin/*'],
    // The WebAssembly build imports an ES module of its own.
    supported: {},
  },
  extension: { ...node, entryPoints: { extension: 'client/extension.ts' } },
  webview: {
    ...common,
    entryPoints: { webview: 'media/main.tsx' },
    target: 'chrome130',
  },
  daemon: { ...node, entryPoints: { daemon: 'server/hosts/daemon/main.ts', worker: 'server/hosts/daemon/worker.ts' } },
  cli: { ...node, entryPoints: { cli: 'server/hosts/cli/main.ts' } },
  mcp: { ...node, entryPoints: { mcp: 'server/hosts/mcp/main.ts' } },
  library: { ...node, entryPoints: { index: 'server/hosts/library/index.ts' } },
  playwright: { ...node, entryPoints: { playwright: 'server/hosts/playwright/index.ts' } },
} satisfies Record<string, BuildOptions>;

/** Writes a bundle, and returns the files that it was made from. */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({ ...options, metafile: true });
  return Object.keys(metafile.inputs);
}
