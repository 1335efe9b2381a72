import * as vscode from 'vscode';
import type { PageElement } from '../../common/pages/elements';
import type { PageRequest } from '../../common/pages/types';
import { SourceRequest } from '../../common/protocol/daemon-source';
import type { SourceKind, ToView } from '../../common/protocol/view';
import type { Daemon } from '../daemon/daemon';
import { PageFeed } from '../feeds/page';
import { completeRequest } from '../pages/requests';
import { goToSource } from '../source/open';
import { onDidChangeSignIns, signInFor } from '../workspace/sign-ins';
import { Advisor } from './advisor';

interface Owner {
  panel: vscode.WebviewPanel;
  update(change: ToView): void;
  refresh(): void;
}

/** What a view has only when it shows a live page. */
export class PageTools implements vscode.Disposable {
  readonly feed: PageFeed;
  readonly advisor: Advisor;
  private readonly listeners: vscode.Disposable;
  private releaseBrowser?: () => void;

  constructor(
    request: PageRequest,
    private readonly daemon: Daemon,
    private readonly view: Owner,
  ) {
    const refresh = () => view.refresh();
    this.feed = new PageFeed(request, daemon, refresh);
    this.advisor = new Advisor(this.feed, daemon, { show: (suggesting) => view.update({ suggesting }), refresh });
    this.listeners = vscode.Disposable.from(
      onDidChangeSignIns(() => void this.showSignIn().then(refresh)),
      view.panel.onDidChangeViewState(() => this.holdBrowser(view.panel.visible)),
    );
    this.holdBrowser(view.panel.visible);
    void this.showSignIn();
  }

  goToSource(element: PageElement, what: SourceKind): Promise<unknown> {
    const ask = async () =>
      this.daemon.request(SourceRequest, {
        request: await completeRequest(this.feed.request),
        selector: element.selector,
      });
    const progress = { location: vscode.ProgressLocation.Window, title: 'Finding the source' };
    const styles = what === 'style' && this.advisor.stylesOf(element.selector);
    return goToSource(element, what, this.view.panel, async () =>
      styles ? { styles } : vscode.window.withProgress(progress, ask),
    );
  }

  dispose(): void {
    this.listeners.dispose();
    this.holdBrowser(false);
    this.advisor.close();
  }

  private async showSignIn(): Promise<void> {
    this.view.update({ signedIn: (await signInFor(this.feed.request.page)) !== undefined });
  }

  private holdBrowser(needed: boolean): void {
    this.releaseBrowser?.();
    this.releaseBrowser = needed ? this.daemon.browser.hold() : undefined;
  }
}
