import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { movedTo } from '../workspace/files';
import { IMAGE_EDITOR } from './ids';
import type { Moves } from './moves';

const PATIENCE_MS = 5000;

const inputOf = ({ input }: vscode.Tab) => (input ?? {}) as Partial<vscode.TabInputCustom>;
const isView = (tab: vscode.Tab) => inputOf(tab).viewType === IMAGE_EDITOR;

function tabsOf(uri: vscode.Uri, column: vscode.ViewColumn): vscode.Tab[] {
  const group = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === column);
  return group?.tabs.filter((tab) => inputOf(tab).uri?.toString() === uri.toString()) ?? [];
}

/**
 * VS Code reopens a moved image in its default editor. Call this before the move, and the result after it, to
 * bring the saliency views back.
 */
export function keepImageTabs(moves: Moves): () => Promise<void> {
  const kept = vscode.window.tabGroups.all.flatMap(({ tabs, viewColumn }) =>
    tabs.filter(isView).flatMap((tab) => {
      const from = inputOf(tab).uri!;
      const to = movedTo(from, moves);
      const hadPreview = !tabsOf(from, viewColumn).every(isView);
      return to ? { from, to, viewColumn, hadPreview, background: !tab.isActive } : [];
    }),
  );
  return async () => {
    for (const { from, to, viewColumn, hadPreview, background } of kept) {
      // No event tells that VS Code has finished with the move.
      const end = Date.now() + PATIENCE_MS;
      while (tabsOf(from, viewColumn).some(isView) && Date.now() < end) await pause(20);
      const options = { viewColumn, background, preview: false, preserveFocus: true };
      await vscode.commands.executeCommand('vscode.openWith', to, IMAGE_EDITOR, options);
      const substitutes = hadPreview ? [] : tabsOf(to, viewColumn).filter((tab) => !isView(tab));
      await vscode.window.tabGroups.close(substitutes, true);
    }
  };
}
