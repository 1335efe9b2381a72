import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import * as vscode from 'vscode';
import { summarizeAudit, type Audit } from '../../common/advice/audit';
import { SaliencyError } from '../../common/base/errors';
import { pageName } from '../../common/pages/addresses';
import { AuditRequest, type AuditParams } from '../../common/protocol/daemon-audit';
import type { Daemon } from '../daemon/daemon';
import { lastPage } from '../pages/memory';
import { addressOf, completeRequest, conceal } from '../pages/requests';
import { inform } from '../workspace/notify';
import { absolutePath, defaultOptions, requireTrust } from '../workspace/settings';

const LAST_AUDIT = 'lastAudit';

/** `target` and `selection` are the Explorer's files, or from a key binding one input or several. Without them, the user is asked. */
export async function auditPages(
  { daemon, memory }: { daemon: Daemon; memory: vscode.Memento },
  target: unknown,
  selection?: unknown,
): Promise<void> {
  requireTrust('An audit');
  const given = [Array.isArray(selection) ? selection : target].flat().flatMap(inputOf);
  const names = given.length ? given : await askForInputs(memory);
  if (!names.length) return;

  const inputs = await Promise.all(names.map(async (name) => (isPath(name) ? absolutePath(name) : addressOf(name))));
  const { page: _, ...settings } = await completeRequest({ page: pageName(inputs[0]) });
  const params = { ...settings, inputs, out: absolutePath('saliency-out'), options: defaultOptions() };
  const audit = await runWithProgress(daemon, params);
  if (!audit) return;
  if (!audit.pages.some(({ views }) => views.length)) throw new SaliencyError('input', audit.pages[0].error!);

  // The report's own policy lets it load and run nothing.
  const panel = vscode.window.createWebviewPanel('saliency.audit', 'Saliency Audit', vscode.ViewColumn.Active, {
    enableFindWidget: true,
    localResourceRoots: [],
  });
  panel.webview.html = await readFile(audit.report!, 'utf8');
  const report = vscode.Uri.file(audit.report!);
  inform(`${summarizeAudit(audit)} To share the report, send ${vscode.workspace.asRelativePath(report)}.`, {
    label: 'Show File',
    run: () => vscode.commands.executeCommand('revealInExplorer', report),
  });
}

const isPath = (input: string) => existsSync(absolutePath(input));

function inputOf(target: unknown): string[] {
  if (typeof target === 'string') return [target];
  if (!(target instanceof vscode.Uri)) return [];
  if (target.scheme === 'file') return [target.fsPath];
  throw new SaliencyError('input', `${target.toString(true)}: only a file on disk can be audited`);
}

async function askForInputs(memory: vscode.Memento): Promise<string[]> {
  const answer = await vscode.window.showInputBox({
    title: 'Audit Pages',
    prompt: 'Addresses, files or folders, a sitemap or a Storybook, with spaces between them',
    value: memory.get(LAST_AUDIT, lastPage(memory) ?? 'http://localhost:5173'),
  });
  const line = answer?.trim();
  if (!line) return [];
  const words = isPath(line) ? [line] : [...line.matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted || word);
  const names: string[] = [];
  for (const word of words) names.push(await conceal(word));
  await memory.update(LAST_AUDIT, names.map((name) => (/\s/.test(name) ? `"${name}"` : name)).join(' '));
  return names;
}

/** Undefined if it is cancelled. */
function runWithProgress(daemon: Daemon, params: AuditParams): Thenable<Audit | undefined> {
  const options = { title: 'Saliency audit', location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    try {
      return await daemon.follow(AuditRequest, params, { token, onProgress: ({ message }) => progress.report({ message }) });
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
}
