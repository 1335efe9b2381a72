import * as vscode from 'vscode';
import { atViewport } from '../../common/checks/summary';
import type { Problem, Range } from '../../common/base/problems';
import type { CheckResponse } from '../../common/protocol/daemon-pages';

/** Misses and errors on their lines, and each note as information on its check's page or image. */
export function diagnosticsOf({ problems, results }: CheckResponse): vscode.Diagnostic[] {
  const notes = results.flatMap(({ notes, viewport, range }) =>
    notes.map((note) => ({ message: atViewport(note, viewport), range })),
  );
  return [
    ...problems.map((problem) => diagnosticOf(problem, vscode.DiagnosticSeverity.Error)),
    ...notes.map((note) => diagnosticOf(note, vscode.DiagnosticSeverity.Information)),
  ];
}

export function rangeOf({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

function diagnosticOf({ message, range }: Problem, severity: vscode.DiagnosticSeverity): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(rangeOf(range), message, severity), { source: 'saliency' });
}
