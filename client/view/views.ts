import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import type { Subject } from '../../common/protocol/view';
import type { Daemon } from '../daemon/daemon';
import { PANEL } from './ids';
import { StatusBar } from './status-bar';
import { View } from './view';

/** The open views. */
export class Views implements vscode.Disposable {
  private readonly all = new Set<View>();
  private readonly statusBar = new StatusBar();

  constructor(
    private readonly daemon: Daemon,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  get active(): View {
    const view = this.findActive();
    if (!view) throw new SaliencyError('input', 'No saliency view is active');
    return view;
  }

  open(subject: Subject, column = vscode.ViewColumn.Active): View {
    return this.adopt(vscode.window.createWebviewPanel(PANEL, 'Saliency', column), subject);
  }

  adopt(panel: vscode.WebviewPanel, subject: Subject): View {
    const showStatus = () => this.statusBar.show(this.findActive()?.state);
    const view = new View(panel, subject, {
      daemon: this.daemon,
      log: this.log,
      onChange: showStatus,
      showPasted: (bytes) => this.open({ kind: 'clipboard' }).paste(bytes),
    });
    this.all.add(view);
    panel.onDidChangeViewState(showStatus);
    panel.onDidDispose(() => {
      this.all.delete(view);
      view.dispose();
      showStatus();
    });
    showStatus();
    return view;
  }

  refresh(): void {
    for (const view of this.all) view.refresh();
  }

  dispose(): void {
    for (const view of this.all) view.dispose();
    this.statusBar.dispose();
  }

  /** While the user edits a source file, the view beside it counts. */
  private findActive(): View | undefined {
    const visible = [...this.all].filter(({ panel }) => panel.visible);
    return visible.find(({ panel }) => panel.active) ?? visible.at(-1);
  }
}
