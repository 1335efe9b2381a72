import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import type { Subject } from '../../common/protocol/view';
import { movedTo } from '../workspace/files';

export type Moves = vscode.FileRenameEvent['files'];

/** A comparison or an HTML file, where it is after these moves. */
export function movedSubject(subject: Subject, moves: Moves): Subject {
  if (subject.kind === 'comparison') {
    const follow = (uri: string) => movedTo(vscode.Uri.parse(uri), moves)?.toString() ?? uri;
    return { ...subject, before: follow(subject.before), after: follow(subject.after) };
  }
  if (subject.kind !== 'page' || !isAbsolute(subject.request.page)) return subject;
  const page = movedTo(vscode.Uri.file(subject.request.page), moves)?.fsPath ?? subject.request.page;
  return { ...subject, request: { ...subject.request, page } };
}
