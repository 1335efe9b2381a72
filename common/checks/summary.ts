import { printable } from '../base/text';
import { formatLocation } from '../config/document';
import type { Problem } from '../base/problems';
import type { CheckResult, VerdictStatus } from './results';

/** A check that could not run counts as one error. */
export function tally(results: CheckResult[]): Record<VerdictStatus, number> {
  const counts = { passed: 0, failed: 0, error: 0 };
  for (const { error, outcomes } of results) {
    if (error) counts.error++;
    for (const { status } of outcomes) counts[status]++;
  }
  return counts;
}

export function summarize(results: CheckResult[]): string {
  const { passed, failed, error } = tally(results);
  return [`${passed} passed`, failed && `${failed} failed`, error && `${error} error${error > 1 ? 's' : ''}`]
    .filter(Boolean)
    .join(', ');
}

/** Every miss and error, on its line of the configuration. One line may stand for several viewports. */
export function problemsOf({ viewport, error, range, outcomes }: CheckResult): Problem[] {
  const misses = error ? [{ message: error, range }] : outcomes.filter(({ status }) => status !== 'passed');
  return misses.map(({ message, range }) => ({ message: atViewport(message, viewport), range }));
}

export function atViewport(message: string, viewport = 'desktop'): string {
  return viewport === 'desktop' ? message : `${message} (${viewport})`;
}

export const MARKS: Record<VerdictStatus, string> = { passed: '✓', failed: '✗', error: '!' };

/** A check as the terminal shows it, with the line of each miss. */
export function linesOf({ name, model, error, range, outcomes, notes, updated }: CheckResult, file: string): string[] {
  const lines = [
    ...(error ? [`${MARKS.error} ${error} (${formatLocation(file, range)})`] : []),
    ...outcomes.map(
      ({ status, message, range }) =>
        `${MARKS[status]} ${message}${status === 'passed' ? '' : ` (${formatLocation(file, range)})`}`,
    ),
    ...notes,
    ...(updated ? [`Wrote the baseline ${updated}`] : []),
  ];
  return [model ? `${name}, by ${model}` : name, ...lines.map((line) => `  ${line}`)].map(printable);
}
