import { formatLocation } from '../config/document';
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

export const MARKS: Record<VerdictStatus, string> = { passed: '✓', failed: '✗', error: '!' };

/** A check as the terminal shows it, with the line of each miss. */
export function linesOf({ name, model, error, range, outcomes, notes }: CheckResult, file: string): string[] {
  const lines = [
    ...(error ? [`${MARKS.error} ${error} (${formatLocation(file, range)})`] : []),
    ...outcomes.map(
      ({ status, message, range }) =>
        `${MARKS[status]} ${message}${status === 'passed' ? '' : ` (${formatLocation(file, range)})`}`,
    ),
    ...notes,
  ];
  return [model ? `${name}, by ${model}` : name, ...lines.map((line) => `  ${line}`)];
}
