import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { pageKey } from '../../common/pages/addresses';
import type { PageRequest } from '../../common/pages/types';
import type { FromView, Subject } from '../../common/protocol/view';
import { conceal, titleOf } from '../pages/requests';
import { extensionPath } from '../workspace/files';
import { reporting } from '../workspace/notify';
import { viewHtml } from './html';
import { PANEL } from './ids';
import { receive } from './messages';
import { movedSubject, type Moves } from './moves';
import { StatusBar } from './status-bar';
import { View, type Host } from './view';

/** The open views. */
export class Views implements vscode.Disposable {
  private readonly all = new Set<View>();
  private readonly statusBar = new StatusBar();

  constructor(private readonly host: Omit<Host, 'onChange'>) {}

  /** The view that a command is about: that of the image in whose title bar it was chosen, or else the active one. */
  of(target: unknown): View {
    const uri = target instanceof vscode.Uri ? target.toString() : undefined;
    const named = [...this.all].filter(({ state: { subject } }) => subject.kind === 'image' && subject.uri === uri);
    const view = activeAmong(named) ?? activeAmong(this.all);
    if (!view) throw new SaliencyError('input', 'No saliency view is active');
    return view;
  }

  open(subject: Subject, column = vscode.ViewColumn.Active): View {
    return this.adopt(vscode.window.createWebviewPanel(PANEL, 'Saliency', column), subject);
  }

  /** One address has one tab. `changes` apply to a view that is open already. */
  async openPage(request: PageRequest, changes: Partial<PageRequest>, column: vscode.ViewColumn): Promise<void> {
    const key = pageKey(request.page);
    const view = [...this.all].find(({ page }) => page && pageKey(page.feed.request.page) === key);
    if (view?.page) {
      view.panel.reveal();
      view.page.feed.expire();
      return view.capture({ ...view.page.feed.request, ...changes });
    }
    // After a reload, a tab has no view until it is shown.
    const unrestored = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(PANEL))
      .filter(({ label }) => label === titleOf(request.page) && ![...this.all].some(({ panel }) => panel.title === label));
    this.open({ kind: 'page', request: { ...request, ...changes } }, column);
    await vscode.window.tabGroups.close(unrestored);
  }

  adopt(panel: vscode.WebviewPanel, subject: Subject): View {
    if (subject.kind !== 'image') panel.iconPath = vscode.Uri.file(extensionPath('media', 'icon.png'));
    panel.webview.options = { enableScripts: true, localResourceRoots: [] };
    panel.webview.html = viewHtml();

    const showStatus = () => this.statusBar.show(activeAmong(this.all)?.state);
    const showPasted = (bytes: Uint8Array) => this.open({ kind: 'clipboard' }).paste(bytes);
    const view = new View(panel, subject, { ...this.host, onChange: showStatus });
    this.all.add(view);
    panel.webview.onDidReceiveMessage((message: FromView) =>
      reporting(this.host.log, () => receive(view, message, showPasted)),
    );
    panel.onDidChangeViewState(showStatus);
    panel.onDidDispose(() => {
      this.all.delete(view);
      view.dispose();
      showStatus();
    });
    showStatus();
    return view;
  }

  /** A view that an earlier release saved may have a password in its address. */
  async restore(panel: vscode.WebviewPanel, subject: Subject): Promise<void> {
    if (subject.kind === 'page') subject.request.page = await conceal(subject.request.page);
    this.adopt(panel, subject);
  }

  follow(moves: Moves): void {
    for (const view of this.all) {
      const subject = movedSubject(view.state.subject, moves);
      if (!isDeepStrictEqual(subject, view.state.subject)) view.move(subject);
    }
  }

  refresh(): void {
    for (const view of this.all) view.refresh();
  }

  dispose(): void {
    for (const view of this.all) view.dispose();
    this.statusBar.dispose();
  }
}

/** While the user edits a source file, the view beside it counts. */
function activeAmong(views: Iterable<View>): View | undefined {
  const visible = [...views].filter(({ panel }) => panel.visible);
  return visible.find(({ panel }) => panel.active) ?? visible.at(-1);
}
