import * as vscode from 'vscode';
import type { ImageSource } from '../../common/attention/analysis';
import type { Subject, ViewImage } from '../../common/protocol/view';
import type { History } from './history';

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
  /** Where a picture can be pinned. */
  readonly history?: History<Input>;
  /** One image, or the one before and the one after. An image that has not changed is the same object. */
  load(token: vscode.CancellationToken): Promise<Input[]>;
  /** Makes the next `load` start afresh. */
  expire?(): void;
}

export const looksTheSame = (a: Input, b: Input) => Buffer.compare(a.picture.bytes, b.picture.bytes) === 0;

export function filesOf(subject: Subject): vscode.Uri[] {
  if (subject.kind === 'comparison') return [vscode.Uri.parse(subject.before), vscode.Uri.parse(subject.after)];
  return subject.kind === 'image' ? [vscode.Uri.parse(subject.uri)] : [];
}
