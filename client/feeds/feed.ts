import * as vscode from 'vscode';
import type { ImageSource } from '../../common/attention/analysis';
import type { Subject, ViewImage } from '../../common/protocol/view';
import type { Daemon } from '../daemon/daemon';
import { FileFeed } from './files';
import { PageFeed } from './page';
import { PastedFeed } from './pasted';

/** One image: for the webview, and for the daemon. */
export interface Input {
  picture: ViewImage;
  source: ImageSource;
  /** The file that it came from. */
  uri?: vscode.Uri;
}

/** Supplies a view's images, and says when they have changed. */
export interface Feed extends vscode.Disposable {
  /** Of the tab, where that is not a file's name. */
  readonly title?: string;
  /** One image, or the one before and the one after. An image that has not changed is the same object. */
  load(token: vscode.CancellationToken): Promise<Input[]>;
  /** Makes the next `load` start afresh. */
  expire?(): void;
}

export function createFeed(subject: Subject, daemon: Daemon, onChange: () => void): Feed {
  switch (subject.kind) {
    case 'image':
    case 'comparison':
      return new FileFeed(filesOf(subject), onChange);
    case 'page':
      return new PageFeed(subject.request, daemon, onChange);
    case 'clipboard':
      return new PastedFeed(onChange);
  }
}

export function filesOf(subject: Subject): vscode.Uri[] {
  if (subject.kind === 'comparison') return [vscode.Uri.parse(subject.before), vscode.Uri.parse(subject.after)];
  return subject.kind === 'image' ? [vscode.Uri.parse(subject.uri)] : [];
}
