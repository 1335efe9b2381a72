import * as vscode from 'vscode';
import { browserSetting, defaultOptions, engineSettings, proxyEnvironment } from './workspace/settings';

/** As in the manifest's `mcpServerDefinitionProviders`. */
const PROVIDER = 'saliency';

/** The API that VS Code has from 1.101. The extension is compiled against the oldest version that it runs in. */
interface McpApi {
  McpStdioServerDefinition: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => { cwd?: vscode.Uri };
  lm?: {
    registerMcpServerDefinitionProvider?(
      id: string,
      provider: { onDidChangeMcpServerDefinitions: vscode.Event<void>; provideMcpServerDefinitions(): object[] },
    ): vscode.Disposable;
  };
}

const api = vscode as unknown as McpApi;

/** Offers `saliency mcp` to the editor's agent, which starts it when it first needs a tool. */
export function registerMcp(context: vscode.ExtensionContext): void {
  if (!api.lm?.registerMcpServerDefinitionProvider) return;
  const changed = new vscode.EventEmitter<void>();
  context.subscriptions.push(
    changed,
    vscode.workspace.onDidGrantWorkspaceTrust(() => changed.fire()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => changed.fire()),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (['saliency', 'http'].some((section) => change.affectsConfiguration(section))) changed.fire();
    }),
    api.lm.registerMcpServerDefinitionProvider(PROVIDER, {
      onDidChangeMcpServerDefinitions: changed.event,
      provideMcpServerDefinitions: () => definitions(context),
    }),
  );
}

/** None without a folder on disk, since the server would then read under the home folder. */
function definitions(context: vscode.ExtensionContext): object[] {
  const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file');
  if (!vscode.workspace.isTrusted || !folder) return [];
  const flags = Object.entries({ ...defaultOptions(), ...engineSettings(), ...browserSetting() }).map(
    ([name, value]) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}=${value}`,
  );
  const definition = new api.McpStdioServerDefinition(
    'Saliency Lens',
    // The editor's own Node, so that none has to be installed.
    process.execPath,
    [context.asAbsolutePath('dist/cli.js'), 'mcp', ...flags],
    { ...proxyEnvironment(), ELECTRON_RUN_AS_NODE: '1' },
    (context.extension.packageJSON as { version: string }).version,
  );
  definition.cwd = folder.uri;
  return [definition];
}
