import * as vscode from 'vscode';
import type { Progress } from '../../common/attention/analysis';
import { failureOf } from './failures';

/** Notifications turn [text](target) into a link, and a message may hold a file's name. */
const asText = (message: string) => message.replaceAll('](', '] (');

export function openSettings(setting = 'saliency.'): Thenable<unknown> {
  return vscode.commands.executeCommand('workbench.action.openSettings', setting);
}

/** Does not wait for the user, who may leave it there. */
export function inform(message: string, offer?: { label: string; run(): unknown }): void {
  const labels = offer ? [offer.label] : [];
  void vscode.window.showInformationMessage(asText(message), ...labels).then((chosen) => chosen && offer?.run());
}

/** Runs what the user asked for, and shows its failure. */
export async function reporting(log: vscode.LogOutputChannel, task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    const { message, setting } = await failureOf(error);
    log.error(message);
    const labels = setting ? ['Open Setting'] : [];
    void vscode.window.showErrorMessage(asText(message), ...labels).then((chosen) => chosen && openSettings(setting));
  }
}

/** Shows a slow step with a Cancel button. Undefined if it is cancelled. */
export async function withCancel<T>(
  title: string,
  task: (call: { token: vscode.CancellationToken; onProgress: (progress: Progress) => void }) => Promise<T>,
): Promise<T | undefined> {
  const options = { title: asText(title), location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) =>
    task({ token, onProgress: ({ message }) => progress.report({ message: asText(message) }) }).catch((error: unknown) => {
      if (!token.isCancellationRequested) throw error;
      return undefined;
    }),
  );
}
