import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import type { Options } from '../../common/models/options';
import type { Action, FromView, Subject, ToView, ViewState } from '../../common/protocol/view';
import type { Daemon } from '../daemon/daemon';
import { createFeed, type Feed } from '../feeds/feed';
import { PastedFeed } from '../feeds/pasted';
import { RegionStore } from '../regions/store';
import { findInSource } from '../source/search';
import { extensionPath } from '../workspace/files';
import { defaultOptions } from '../workspace/settings';
import { viewHtml } from './html';
import { Runner, type Result } from './runner';

interface Host {
  daemon: Daemon;
  log: vscode.LogOutputChannel;
  onChange(): void;
  showPasted(bytes: Uint8Array): void;
}

/** Joins a webview to its subject. It holds the state, since VS Code discards a webview whenever it is hidden. */
export class View implements vscode.Disposable {
  readonly state: ViewState;
  /** Of the overlay, for its export. */
  opacity?: number;
  private choices: Partial<Options> = {};
  private feed: Feed;
  private readonly runner: Runner;
  private readonly regions?: RegionStore;
  private visible = false;
  /** A hidden view does no work, so that the visible ones come first. It catches up when it is shown. */
  private stale = true;

  constructor(
    readonly panel: vscode.WebviewPanel,
    subject: Subject,
    private readonly host: Host,
  ) {
    const status = { state: 'working' } as const;
    this.state = {
      subject,
      options: defaultOptions(),
      status,
      pictures: [],
      analyses: [],
      regions: null,
      pinned: false,
      signedIn: false,
      suggesting: null,
    };
    this.runner = new Runner(host.daemon, host.log, (change) => this.update(change));
    this.regions = RegionStore.of(subject, (regions) => this.update({ regions }));
    this.feed = this.follow(subject);

    if (subject.kind !== 'image') panel.iconPath = vscode.Uri.file(extensionPath('media', 'icon.png'));
    panel.webview.options = { enableScripts: true, localResourceRoots: [] };
    panel.webview.html = viewHtml();
    panel.webview.onDidReceiveMessage((message: FromView) => this.receive(message));
    panel.onDidChangeViewState(() => this.followVisibility());
    this.followVisibility();
  }

  refresh(): void {
    this.stale = !this.visible;
    if (this.stale) return this.runner.cancel();
    this.update({ options: { ...defaultOptions(), ...this.choices } });
    this.runner.start(this.feed, this.state.options);
  }

  /** The image, or the one after in a comparison, once its analysis has finished. */
  async result(): Promise<Result> {
    const result = await this.runner.finished();
    if (result) return result;
    const { status } = this.state;
    throw new SaliencyError('input', status.state === 'failed' ? status.message : 'There is no map yet');
  }

  paste(bytes: Uint8Array): void {
    if (this.feed instanceof PastedFeed) this.feed.paste(bytes);
    else this.host.showPasted(bytes);
  }

  dispose(): void {
    this.visible = false;
    this.runner.cancel();
    this.feed.dispose();
    this.regions?.dispose();
  }

  private follow(subject: Subject): Feed {
    const feed = createFeed(subject, this.host.daemon, () => this.refresh());
    if (feed.title) this.panel.title = feed.title;
    return feed;
  }

  private followVisibility(): void {
    if (this.visible === this.panel.visible) return;
    this.visible = this.panel.visible;
    // VS Code holds messages until the webview has loaded, so the analysis and the transfer overlap with that.
    this.update(this.state);
    const { status, subject } = this.state;
    // After a few minutes, Git no longer tells that a file in HEAD has changed.
    this.stale ||= subject.kind === 'comparison';
    // A step that reports progress, such as the download of the weights, serves every view and goes on when hidden.
    if (this.visible ? this.stale : status.state === 'working' && !status.progress) this.refresh();
  }

  private update(change: ToView): void {
    Object.assign(this.state, change);
    if (this.visible) void this.panel.webview.postMessage(change);
    this.host.onChange();
  }

  private receive(message: FromView): unknown {
    switch (message.type) {
      case 'resend':
        return this.update(this.state);
      case 'choose':
        return this.choose(message.choices);
      case 'opacity':
        return (this.opacity = message.opacity);
      case 'regions':
        this.state.regions &&= { ...this.state.regions, after: message.regions };
        return this.regions?.save(message.regions);
      case 'capture':
        this.feed.dispose();
        this.update({ subject: { kind: 'page', request: message.request } });
        this.feed = this.follow(this.state.subject);
        return this.refresh();
      case 'paste':
        return this.paste(message.bytes);
      case 'find':
        return findInSource(message.element);
      case 'do':
        return this.act(message.action);
      case 'retry':
        this.feed.expire?.();
        return this.refresh();
      case 'cancel':
        this.runner.cancel();
        return this.update({ status: { state: 'cancelled' } });
    }
  }

  private choose(choices: Partial<Options>): void {
    if (isDeepStrictEqual(choices, this.choices)) return;
    this.choices = choices;
    this.refresh();
  }

  private act(action: Action): unknown {
    const { executeCommand } = vscode.commands;
    if (action === 'openConfig') return this.regions?.reveal();
    if (action === 'openSettings') return executeCommand('workbench.action.openSettings', 'saliency.');
    return executeCommand(`saliency.${action}`);
  }
}
