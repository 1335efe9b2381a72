import type * as vscode from 'vscode';
import { CloseAction, ErrorAction, LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { extensionPath } from '../workspace/files';
import { browserSetting, engineSettings, proxyEnvironment } from '../workspace/settings';

/** One daemon process, from its start to its end. */
export class Connection extends LanguageClient {
  constructor(outputChannel: vscode.LogOutputChannel, onClosed: () => void) {
    const { browser } = browserSetting();
    super(
      'saliency',
      'Saliency Lens',
      {
        module: extensionPath('dist', 'daemon.js'),
        transport: TransportKind.ipc,
        options: {
          // By default it would run in the workspace, where Windows looks first for programs and libraries.
          cwd: extensionPath(),
          env: { ...proxyEnvironment(), ...(browser && { SALIENCY_BROWSER: browser }) },
          // V8's default young generation would double the size of a process that only routes.
          execArgv: ['--max-semi-space-size=2'],
        },
      },
      {
        outputChannel,
        initializationOptions: engineSettings(),
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue }),
          closed: () => {
            onClosed();
            return {
              action: CloseAction.DoNotRestart,
              message: 'The daemon stopped. The next request starts another.',
            };
          },
        },
      },
    );
  }

  /** Failures show in the view that they concern, so the library's notifications would only repeat them. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
