import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { scratch } from '../support/scratch';
import { discAt, LEFT, RIGHT } from './support/discs';
import { Editor } from './support/editor';

type Files = Record<string, Buffer>;

/** Within the extension's folder, where `vscode` resolves to this extension's own API. */
const suite = packagePath('out', 'editor-suite.js');

/** Downloads VS Code, and needs a display. */
async function onDesktop(files: Files) {
  const launchArgs = [scratch(files), '--disable-extensions', `--user-data-dir=${join(scratch(), 'data')}`];
  expect(await runTests({ extensionDevelopmentPath: packagePath(), extensionTestsPath: suite, launchArgs })).toBe(0);
}

async function inCodeServer(files: Files) {
  const editor = new Editor();
  onTestFinished(() => editor.stop());
  await editor.launch({ files });
  const errors: string[] = [];
  await editor.page.exposeFunction(
    'codeAutomationLog',
    (level: string, parts: unknown[]) => level === 'error' && errors.push(parts.join(' ')),
  );
  const exit = new Promise((resolve) => void editor.page.exposeFunction('codeAutomationExit', resolve));

  const remote = (path: string) => `vscode-remote://${editor.address}${path}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote(packagePath())],
    ['extensionTestsPath', remote(suite)],
  ]);
  await editor.page.goto(`http://${editor.address}/?${new URLSearchParams({ folder: editor.folder, payload })}`);
  expect(await exit, errors.join('\n')).toBe(0);
}

test('the extension suite passes', { timeout: 400_000 }, async () => {
  await build({ entryPoints: [packagePath('test/editor/suite.ts')], outfile: suite, format: 'cjs', platform: 'node' });
  const run = process.env.SALIENCY_TEST_DESKTOP ? onDesktop : inCodeServer;
  await run({ 'left.png': await discAt(LEFT), 'right.png': await discAt(RIGHT) });
});
