import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import type { PageRequest } from '../../common/pages/types';
import type { Choices, RegionEdit, Subject, ToView, ViewState } from '../../common/protocol/view';
import type { Daemon } from '../daemon/daemon';
import { filesOf, type Feed } from '../feeds/feed';
import { FileFeed } from '../feeds/files';
import type { Side } from '../feeds/history';
import { PastedFeed } from '../feeds/pasted';
import { rememberCapture } from '../pages/memory';
import { RegionStore } from '../regions/store';
import { optionsWith } from '../workspace/settings';
import { Exporter } from './exporter';
import { PageTools } from './page-tools';
import { Runner, type Result } from './runner';

export interface Host {
  daemon: Daemon;
  log: vscode.LogOutputChannel;
  memory: vscode.Memento;
  onChange(): void;
}

/** Joins a webview to its subject. It holds the state, since VS Code discards a webview whenever it is hidden. */
export class View implements vscode.Disposable {
  readonly state: ViewState;
  readonly exporter: Exporter;
  page?: PageTools;
  regions?: RegionStore;
  private choices: Choices = {};
  private feed!: Feed;
  private readonly runner: Runner;
  private visible = false;
  /** A hidden view does no work, so that the visible ones come first. It catches up when it is shown. */
  private stale = true;

  constructor(
    readonly panel: vscode.WebviewPanel,
    subject: Subject,
    private readonly host: Host,
  ) {
    const empty = { pictures: [], analyses: [], regions: null, pinned: false, signedIn: false, suggesting: null };
    this.state = { subject, options: optionsWith({}), status: { state: 'working' }, ...empty };
    this.runner = new Runner(host.daemon, host.log, (change) => this.show(change));
    this.exporter = new Exporter(
      panel,
      () => this.page?.feed.shownRequest,
      () => this.result(),
    );
    this.follow(subject);
    panel.onDidChangeViewState(() => this.followVisibility());
    this.followVisibility();
  }

  refresh(): void {
    this.stale = !this.visible;
    if (this.stale) return this.runner.cancel();
    this.update({ options: optionsWith(this.choices) });
    // A region that was drawn before the saved ones arrived would be lost under them.
    this.runner.start(this.feed, this.state.options, this.regions?.loaded);
  }

  retry(): void {
    this.feed.expire?.();
    this.refresh();
  }

  cancel(): void {
    this.runner.cancel();
    this.update({ status: { state: 'cancelled' } });
  }

  /** Follows its files to where they are now. */
  move(subject: Subject): void {
    this.stopFollowing();
    this.follow(subject);
    this.refresh();
  }

  /** Captures the same page in another way. */
  capture(changed: PageRequest): void {
    if (!this.page) return;
    const request = (this.page.feed.request = { ...changed, page: this.page.feed.request.page });
    rememberCapture(this.host.memory, request);
    this.setSubject({ kind: 'page', request });
    this.refresh();
  }

  choose(choices: Choices): void {
    if (isDeepStrictEqual(choices, this.choices)) return;
    this.choices = choices;
    this.refresh();
  }

  pin(side: Side | undefined): void {
    this.feed.history?.pin(side);
    this.refresh();
  }

  /** False if it shows something else. */
  paste(bytes: Uint8Array): boolean {
    return this.feed instanceof PastedFeed && this.feed.paste(bytes);
  }

  saveRegions({ regions, side = 'after' }: RegionEdit): void {
    this.state.regions &&= { ...this.state.regions, [side]: regions };
    this.regions?.save(regions, side);
  }

  update(change: ToView): void {
    Object.assign(this.state, change);
    if (this.visible) void this.panel.webview.postMessage(change);
    this.host.onChange();
  }

  dispose(): void {
    this.visible = false;
    this.runner.cancel();
    this.exporter.abandon();
    this.stopFollowing();
  }

  private async result(): Promise<Result> {
    const result = await this.runner.finished();
    if (result) return result;
    const { status } = this.state;
    throw new SaliencyError('input', status.state === 'failed' ? status.message : 'There is no map yet');
  }

  private show(change: ToView): void {
    if (change.analyses) this.regions?.fit(change.analyses);
    this.update({ ...change, pinned: this.feed.history?.pinned ?? false });
    if (change.status?.state === 'done') this.page?.advisor.closeIfOutdated(this.state.options);
  }

  private follow(subject: Subject): void {
    const onChange = () => this.refresh();
    if (subject.kind === 'page') this.feed = (this.page = new PageTools(subject.request, this.host.daemon, this)).feed;
    else this.feed = subject.kind === 'clipboard' ? new PastedFeed(onChange) : new FileFeed(filesOf(subject), onChange);
    if (this.feed.title) this.panel.title = this.feed.title;
    this.setSubject(subject);
  }

  private setSubject(subject: Subject): void {
    this.regions?.dispose();
    this.update({ subject });
    const shown = this.state.regions ?? undefined;
    this.regions = RegionStore.of(subject, (regions) => this.update({ regions }), this.host.memory, shown);
    if (!this.regions) this.update({ regions: null });
  }

  private stopFollowing(): void {
    for (const part of [this.page, this.feed, this.regions]) part?.dispose();
    this.regions = undefined;
  }

  private followVisibility(): void {
    if (this.visible === this.panel.visible) return;
    this.visible = this.panel.visible;
    if (!this.visible) this.exporter.abandon();
    // VS Code holds messages until the webview has loaded, so the analysis and the transfer overlap with that.
    this.update(this.state);
    const { status } = this.state;
    // A step that reports progress, such as the download of the weights, serves every view and goes on when hidden.
    if (this.visible ? this.stale : status.state === 'working' && !status.progress) this.refresh();
  }
}
