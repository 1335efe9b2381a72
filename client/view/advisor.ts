import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { withPictures } from '../../common/advice/suggestions';
import type { Progress } from '../../common/attention/analysis';
import type { Options } from '../../common/models/options';
import type { StyleRule } from '../../common/pages/elements';
import { SuggestRequest } from '../../common/protocol/daemon-suggest';
import type { Suggesting } from '../../common/protocol/view';
import { wire, type Daemon } from '../daemon/daemon';
import type { PageFeed } from '../feeds/page';
import { completeRequest } from '../pages/requests';
import { failureOf } from '../workspace/failures';

/** "Make this stand out" for one view: asks for suggestions, and previews them. */
export class Advisor {
  private state: Suggesting | null = null;
  private cancellation?: vscode.CancellationTokenSource;
  /** What the suggestions were measured on. */
  private basis?: unknown;

  constructor(
    private readonly feed: PageFeed,
    private readonly daemon: Daemon,
    private readonly view: { show(suggesting: Suggesting | null): void; refresh(): void },
  ) {}

  async suggest(selector: string, options: Options): Promise<void> {
    this.close();
    this.basis = this.basisWith(options);
    const { token } = (this.cancellation = new vscode.CancellationTokenSource());
    const show = (state: Suggesting) => token.isCancellationRequested || this.show(state);
    const onProgress = (progress?: Progress) => show({ selector, state: 'working', progress });
    onProgress();
    try {
      const request = { ...(await completeRequest(this.feed.request)), selector };
      const params = { request, options: { ...options, screenHeight: undefined } };
      const result = await this.daemon.follow(SuggestRequest, params, { token, onProgress });
      show({ selector, state: 'done', result: withPictures(result, wire.fromBase64) });
    } catch (error) {
      show({ selector, ...(await failureOf(error, options)) });
    }
  }

  /** The style rules of the element that has suggestions, which came with them. */
  stylesOf(selector: string): StyleRule[] | undefined {
    const { state } = this;
    return state?.state === 'done' && state.selector === selector ? state.result.target.styles : undefined;
  }

  preview(index: number | null): void {
    if (this.state?.state !== 'done') return;
    this.show({ ...this.state, previewed: index ?? undefined });
  }

  /** Their numbers hold only for the page and the options that they were measured with. */
  closeIfOutdated(options: Options): void {
    if (this.state && !isDeepStrictEqual(this.basis, this.basisWith(options))) this.close();
  }

  close(): void {
    this.cancellation?.cancel();
    if (this.state) this.show(null);
  }

  private basisWith(options: Options): unknown {
    return [options, this.feed.history.after?.picture.bytes];
  }

  private show(state: Suggesting | null): void {
    this.view.show((this.state = state));
    const css = state?.state === 'done' ? state.result.suggestions[state.previewed ?? -1]?.css : undefined;
    if (css === this.feed.preview) return;
    this.feed.preview = css;
    this.view.refresh();
  }
}
