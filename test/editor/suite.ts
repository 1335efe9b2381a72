import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

/** Runs inside the extension host, of a desktop VS Code or of code-server, on the workspace of suite.test.ts. */

const { executeCommand } = vscode.commands;
const { fs } = vscode.workspace;
const file = (name: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
const settings = () => vscode.workspace.getConfiguration('saliency');
const activeTab = () => vscode.window.tabGroups.activeTabGroup.activeTab;

async function eventually(check: () => unknown): Promise<void> {
  for (const end = Date.now() + 60_000; ; await pause(100)) {
    try {
      return void (await check());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Waits until the active view's hotspots, as a user would export them, pass a check. */
function hotspots(check: (result: { file: string; model: string; hotspots: { x: number }[] }) => void) {
  const to = file('hotspots.json');
  return eventually(async () => {
    await fs.writeFile(to, Buffer.from('null'));
    await executeCommand('saliency.exportHotspots', { to });
    check(JSON.parse(Buffer.from(await fs.readFile(to)).toString()));
  });
}

const peakNear = (x: number) =>
  hotspots(({ hotspots: [first] }) => assert.ok(Math.abs(first.x - x) < 40, `${first.x}`));

const TESTS: Record<string, () => Promise<void>> = {
  async 'opening an image leaves it to the built-in preview'() {
    await executeCommand('vscode.open', file('left.png'));
    await eventually(() =>
      assert.equal((activeTab()?.input as vscode.TabInputCustom).viewType, 'imagePreview.previewEditor'),
    );
  },

  async '"Show Saliency" takes the active image and finds its disc'() {
    await executeCommand('vscode.open', file('left.png'));
    await eventually(() => assert.equal(activeTab()?.label, 'left.png'));
    await executeCommand('saliency.show');
    await peakNear(160);
  },

  async 'a changed file gets a new map'() {
    await fs.copy(file('left.png'), file('copy.png'));
    await executeCommand('saliency.show', file('copy.png'));
    await peakNear(160);
    await fs.writeFile(file('copy.png'), await fs.readFile(file('right.png')));
    await peakNear(480);
  },

  async 'a changed setting applies to open views'() {
    await executeCommand('saliency.show', file('left.png'));
    await settings().update('model', 'cas');
    await hotspots(({ model }) => assert.equal(model, 'cas'));
  },

  async "the user's own head is loaded from a path in the workspace"() {
    await settings().update('model', 'ui');
    await settings().update('head', 'own.safetensors');
    await executeCommand('saliency.show', file('left.png'));
    await executeCommand('saliency.exportHotspots', { to: file('refused.json') });
    await assert.rejects(async () => fs.stat(file('refused.json')));

    const { extensionUri } = vscode.extensions.getExtension('saliency-lens.saliency-lens')!;
    await fs.copy(vscode.Uri.joinPath(extensionUri, 'models', 'ui.safetensors'), file('own.safetensors'));
    await executeCommand('saliency.restartDaemon');
    await hotspots(({ model }) => assert.equal(model, 'ui'));
    await settings().update('head', undefined);
  },

  async 'an image on a virtual file system works'() {
    const bytes = await fs.readFile(file('right.png'));
    const refuse = () => Promise.reject(vscode.FileSystemError.NoPermissions());
    const provider = {
      onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
      watch: () => ({ dispose() {} }),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytes.length }),
      readFile: () => bytes,
      readDirectory: () => [],
      ...{ createDirectory: refuse, writeFile: refuse, delete: refuse, rename: refuse },
    };
    const registration = vscode.workspace.registerFileSystemProvider('virtual', provider, { isReadonly: true });
    await executeCommand('saliency.show', vscode.Uri.from({ scheme: 'virtual', path: '/a #1 50%.png' }));
    await hotspots(({ file }) => assert.equal(file, 'a #1 50%.png'));
    await peakNear(480);
    registration.dispose();
  },

  async 'an export never overwrites the image'() {
    const original = await fs.readFile(file('left.png'));
    await executeCommand('saliency.show', file('left.png'));
    await peakNear(160);
    await executeCommand('saliency.exportOverlay', { to: file('overlay.png') });
    assert.equal(Buffer.from(await fs.readFile(file('overlay.png'))).toString('latin1', 1, 4), 'PNG');
    await executeCommand('saliency.exportOverlay', { to: file('left.png') });
    assert.deepEqual(await fs.readFile(file('left.png')), original);
  },

  async "the editor's agent finds the tools"() {
    await eventually(async () => {
      await executeCommand('workbench.mcp.startServer', '*', { waitForLiveTools: true });
      assert.match(vscode.lm.tools.map(({ name }) => name).join(), /saliency\w*_suggest/);
    });
  },

  async 'saving a configuration runs its checks'() {
    const config = file('saliency.config.json');
    await fs.writeFile(config, new Uint8Array());
    const editor = await vscode.window.showTextDocument(config);
    const expect = [{ box: { x: 0, y: 0, width: 10, height: 10 }, minShare: 0.5 }];
    const text = JSON.stringify({ checks: [{ image: 'left.png', model: 'cas', expect }] }, null, 2);
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), text));
    await editor.document.save();
    await eventually(() => {
      const [miss] = vscode.languages.getDiagnostics(config).filter(({ source }) => source === 'saliency');
      assert.match(editor.document.lineAt(miss.range.start).text, /minShare/);
    });
  },
};

export async function run(): Promise<void> {
  const failures: string[] = [];
  for (const [name, steps] of Object.entries(TESTS)) {
    await settings().update('model', 'scafi');
    await steps().catch((error: Error) => failures.push(`${name}: ${error.stack}`));
    await executeCommand('workbench.action.closeAllEditors');
  }
  if (failures.length) throw new Error(failures.join('\n'));
}
