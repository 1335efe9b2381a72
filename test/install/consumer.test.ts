import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { findBrowser } from '../../server/capture/browser';
import { scratch } from '../support/scratch';

/** A user's shell has none of the settings that `npm test` hands down from this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_(onnx|local_prefix)|ONNXRUNTIME_|VITEST|NODE_PATH)/.test(name),
  ),
);

function shell(cwd: string, command: string): string {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`${cause}\n${(cause as { stdout: string }).stdout}`, { cause });
  }
}

function tarball(): string {
  const folder = scratch();
  shell(packagePath(), 'npm run prepack');
  shell(folder, `npm pack --ignore-scripts "${packagePath()}"`);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the sources as they are now, so npm has to build them. */
function gitUrl(): string {
  const folder = scratch();
  const filter = (path: string) =>
    !/^((test\/apps\/)?node_modules|dist|out|\.git|\.vscode-test)$/.test(relative(packagePath(), path));
  cpSync(packagePath(), folder, { recursive: true, filter });
  const identity = '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  shell(folder, `git init --quiet && git add --all && git ${identity} commit --quiet --message sources`);
  return `git+${pathToFileURL(folder)}`;
}

const LIBRARY = `
import { analyze, type Analysis } from 'saliency-lens';
const analysis: Analysis = await analyze('landing.png');
console.log(JSON.stringify(analysis.hotspots[0]));
// @ts-expect-error The types know the models.
export const wrong = () => analyze('landing.png', { model: 'nope' });
`;

const SPEC = `
import { test } from '@playwright/test';
import { expect } from 'saliency-lens/playwright';
test('the button draws attention', async ({ page }) => {
  await page.setContent('<button style="margin: 200px; padding: 30px; font-size: 40px; background: red">Buy</button>');
  await expect(page.locator('button')).toDrawAttention({ minShare: 0.05, timeout: 60_000 });
});
`;

test.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s, the CLI, the library and the matcher work', { timeout: 900_000 }, async (_, source) => {
  const launchOptions = { executablePath: await findBrowser() };
  const project = scratch({
    'package.json': '{ "private": true, "type": "module" }',
    'landing.png': readFileSync(packagePath('samples/landing.png')),
    'library.ts': LIBRARY,
    'button.spec.ts': SPEC,
    'playwright.config.js': `export default ${JSON.stringify({ testMatch: '*.spec.ts', timeout: 0, use: { launchOptions } })};`,
  });
  const tools = ['@playwright/test', '@types/node'].map((name) => {
    return `${name}@${JSON.parse(readFileSync(packagePath('node_modules', name, 'package.json'), 'utf8')).version}`;
  });
  shell(project, `npm install --prefer-offline --no-audit --allow-git=all "${source()}" ${tools.join(' ')}`);

  const installed = readdirSync(join(project, 'node_modules'), { recursive: true, encoding: 'utf8' });
  expect(installed.filter((path) => /cuda|tensorrt|directml|@tensorflow/i.test(path))).toEqual([]);
  const native = installed.flatMap((path) => /napi-v6.(\w+.\w+).onnxruntime_binding/.exec(path)?.[1] ?? []);
  const everywhere = ['darwin/arm64', 'linux/arm64', 'linux/x64', 'win32/arm64', 'win32/x64'];
  expect(native).toEqual(
    expect.arrayContaining(source === tarball ? everywhere : [`${process.platform}/${process.arch}`]),
  );

  const [hotspot] = JSON.parse(shell(project, 'npx --no saliency map landing.png --json')).hotspots;
  const tsc = `node "${packagePath('node_modules/@typescript/native/bin/tsc')}" --strict --module nodenext --types node`;
  shell(project, `${tsc} --outDir built library.ts button.spec.ts`);
  expect(JSON.parse(shell(project, 'node built/library.js'))).toMatchObject({ x: hotspot.x, y: hotspot.y });
  expect(shell(project, 'npx --no playwright test')).toContain('1 passed');
});

test("installed with Yarn's Plug'n'Play, the CLI runs on the native runtime", { timeout: 900_000 }, () => {
  const npmRegistryServer = shell(packagePath(), 'npm config get registry').trim();
  const unsafeHttpWhitelist = [new URL(npmRegistryServer).hostname];
  const project = scratch({
    'package.json': '{ "private": true }',
    'yarn.lock': '',
    '.yarnrc.yml': JSON.stringify({
      nodeLinker: 'pnp',
      enableTelemetry: false,
      enableImmutableInstalls: false,
      npmRegistryServer,
      unsafeHttpWhitelist,
      globalFolder: scratch(),
    }),
  });
  const yarn = `node "${packagePath('node_modules/@yarnpkg/cli-dist/bin/yarn.js')}"`;
  shell(project, `${yarn} add "saliency-lens@file:${tarball()}"`);
  const { runtime } = JSON.parse(shell(project, `${yarn} saliency doctor --json`));
  expect(runtime.detail).toContain('ONNX Runtime on the CPU');
});
