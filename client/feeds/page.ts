import { basename, isAbsolute } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { pageName } from '../../common/pages/addresses';
import type { PageRequest } from '../../common/pages/types';
import { CaptureRequest } from '../../common/protocol/daemon-pages';
import { wire, type Daemon } from '../daemon/daemon';
import { browserSetting, requireTrust } from '../workspace/settings';
import type { Feed, Input } from './feed';

/** Lets "Save All" finish, and a dev server's own watcher drop what it has cached. */
const SAVE_DELAY_MS = 50;

/** A live page, captured again on every save. The capture before the last visible change is kept for comparison. */
export class PageFeed implements Feed {
  readonly title: string;
  private readonly listener: vscode.Disposable;
  private inputs: Input[] = [];
  private expired = true;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly request: PageRequest,
    private readonly daemon: Daemon,
    onChange: () => void,
  ) {
    const page = pageName(request.page);
    this.title = `Saliency: ${isAbsolute(page) ? basename(page) : page.replace(/^https?:\/\/|\/$/g, '')}`;
    this.listener = vscode.workspace.onDidSaveTextDocument(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.expire();
        onChange();
      }, SAVE_DELAY_MS);
    });
  }

  async load(token: vscode.CancellationToken): Promise<Input[]> {
    requireTrust('Page capture');
    if (!this.expired) return this.inputs;
    const { base64, ...record } = await this.daemon.request(
      CaptureRequest,
      { ...this.request, ...browserSetting() },
      token,
    );
    if (token.isCancellationRequested) throw new vscode.CancellationError();

    const bytes = wire.fromBase64(base64);
    const label = pageName(this.request.page);
    const input = {
      picture: { label, bytes, capture: { url: record.url, notes: record.notes } },
      source: { name: label, bytes, record },
    };
    const looksTheSame = isDeepStrictEqual(bytes, this.inputs.at(-1)?.picture.bytes);
    this.inputs = [...(looksTheSame ? this.inputs.slice(0, -1) : this.inputs.slice(-1)), input];
    this.expired = false;
    return this.inputs;
  }

  expire(): void {
    this.expired = true;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listener.dispose();
  }
}
