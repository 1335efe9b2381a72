import { isAbsolute } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import { CONFIG_NAME } from '../../common/config/schema';
import { DEFAULT_PAGE_SETTINGS, type PageRequest } from '../../common/pages/types';
import { CaptureRequest } from '../../common/protocol/daemon-pages';
import { wire, type Daemon } from '../daemon/daemon';
import { completeRequest, titleOf } from '../pages/requests';
import { onDidChangeWorkspace, whileLoadingPages } from '../workspace/changes';
import { nameOf } from '../workspace/files';
import { isServerDown, ServerDown, watchServer } from '../workspace/servers';
import { watchFile } from '../workspace/watch';
import { looksTheSame, type Feed, type Input } from './feed';
import { History } from './history';

/** A live page, captured again whenever the workspace or its server changes. */
export class PageFeed implements Feed {
  readonly title: string;
  /** A style sheet to try. The page without it is then the picture before. */
  preview?: string;
  private readonly listeners: vscode.Disposable;
  /** A dark page is not compared with a light one, so each viewport, theme and length has its own. */
  private readonly histories = new Map<string, History<Input>>();
  /** What has been captured since the last change. */
  private current: { request: PageRequest; input: Input }[] = [];

  constructor(
    public request: PageRequest,
    private readonly daemon: Daemon,
    onChange: () => void,
  ) {
    this.title = titleOf(request.page);
    const reload = () => {
      this.expire();
      onChange();
    };
    const file = isAbsolute(request.page) ? vscode.Uri.file(request.page) : undefined;
    this.listeners = vscode.Disposable.from(
      onDidChangeWorkspace((uris) => uris.some((uri) => nameOf(uri) !== CONFIG_NAME) && reload()),
      file && !vscode.workspace.getWorkspaceFolder(file) ? watchFile(file, reload) : watchServer(request.page, reload),
    );
  }

  get history(): History<Input> {
    const { viewport, colorScheme, fullPage } = { ...DEFAULT_PAGE_SETTINGS, ...this.request };
    const key = [viewport, colorScheme, fullPage].join();
    if (!this.histories.has(key)) this.histories.set(key, new History(looksTheSame));
    return this.histories.get(key)!;
  }

  async load(token: vscode.CancellationToken): Promise<Input[]> {
    const { history, preview } = this;
    const request = await completeRequest(this.request);
    const input = await this.capture(request, token);
    history.add(input);
    if (preview === undefined) return history.versions;
    return [input, await this.capture(withPreview(request, preview), token)];
  }

  /** What the picture after was captured with. It holds no secret. */
  get shownRequest(): PageRequest {
    return { ...DEFAULT_PAGE_SETTINGS, ...withPreview(this.request, this.preview) };
  }

  expire(): void {
    this.current = [];
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async capture(request: PageRequest, token: vscode.CancellationToken): Promise<Input> {
    const label = this.request.page;
    const { current } = this;
    let input = current.find((known) => isDeepStrictEqual(known.request, request))?.input;
    if (!input) {
      const response = whileLoadingPages(this.daemon.request(CaptureRequest, request, token));
      const { base64, ...record } = await response.catch(async (error) => {
        throw error instanceof SaliencyError && error.kind === 'input' && (await isServerDown(label))
          ? new ServerDown(error.kind, error.message)
          : error;
      });
      const bytes = wire.fromBase64(base64);
      const picture = { label, bytes, capture: { url: record.url, notes: record.notes } };
      input = { picture, source: { name: label, bytes, record } };
      current.push({ request, input });
    }
    if (token.isCancellationRequested) throw new vscode.CancellationError();
    return input;
  }
}

/** A suggestion's style sheet includes the request's own. */
function withPreview(request: PageRequest, preview: string | undefined): PageRequest {
  return preview === undefined ? request : { ...request, css: undefined, cssText: preview };
}
