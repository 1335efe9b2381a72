import * as vscode from 'vscode';
import type { ElementSource, PageElement, SourceLine, StyleRule } from '../../common/pages/elements';
import type { SourceKind } from '../../common/protocol/view';
import { exists } from '../workspace/reading';
import { inform } from '../workspace/notify';
import { findInSource } from './search';

const UNKNOWN = {
  usedAt: 'The place where this element’s component is used is not known.',
  style: 'No style rule in the workspace applies to this element.',
};

/** `ask` loads the page again, so it is called only for what the capture does not know. */
export async function goToSource(
  element: PageElement,
  what: SourceKind,
  map: vscode.WebviewPanel,
  ask: () => Promise<ElementSource>,
): Promise<unknown> {
  if (what === 'style') {
    const { styles } = await ask();
    if (!styles.length) return inform(UNKNOWN.style);
    const rule = styles.length === 1 ? styles[0] : await pickRule(styles);
    return rule && openBeside(map, rule);
  }
  const line = element[what];
  if (line && (await exists(vscode.Uri.file(line.file)))) return openBeside(map, line);
  if (what === 'usedAt') return inform(UNKNOWN.usedAt);
  // Search needs no page, so it serves also when the page cannot be loaded.
  const found = await ask().catch(() => undefined);
  return found?.source ? openBeside(map, found.source) : findInSource(element);
}

async function pickRule(rules: StyleRule[]): Promise<StyleRule | undefined> {
  const items = rules.map((rule) => ({
    rule,
    // `$(` would start an icon.
    label: rule.selector.replaceAll('$(', '\\$('),
    description: `${vscode.workspace.asRelativePath(rule.file)}:${rule.line}`,
  }));
  const options = { title: 'Open Style Rule', placeHolder: 'The rule that wins is first', matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.rule;
}

async function openBeside(map: vscode.WebviewPanel, { file, line }: SourceLine): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.file(file));
  const { lineNumber, firstNonWhitespaceCharacterIndex } = document.lineAt(Math.min(line, document.lineCount) - 1);
  const start = new vscode.Position(lineNumber, firstNonWhitespaceCharacterIndex);
  const viewColumn = columnBeside(map, document.uri);
  await vscode.window.showTextDocument(document, { viewColumn, selection: new vscode.Range(start, start) });
}

/** A group that has the file open, or else one that shows text or nothing, or else a new one. */
function columnBeside(map: vscode.WebviewPanel, file: vscode.Uri): vscode.ViewColumn {
  const { all } = vscode.window.tabGroups;
  const textOf = (tab?: vscode.Tab) => (tab?.input instanceof vscode.TabInputText ? tab.input.uri : undefined);
  const free = all.filter(
    ({ viewColumn, activeTab }) => viewColumn !== map.viewColumn && (!activeTab || textOf(activeTab)),
  );
  const holder = free.find(({ tabs }) => tabs.some((tab) => textOf(tab)?.toString() === file.toString()));
  return (holder ?? free.at(0))?.viewColumn ?? all.length + 1;
}
