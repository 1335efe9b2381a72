import { inTen } from '../../../common/base/numbers';
import type { CheckResult } from '../../../common/checks/results';
import { MARKS, summarize } from '../../../common/checks/summary';
import { shortPath } from '../reports/paths';

/** A comment on GitHub holds 65,536 characters, which two tables and a list of this length stay within. */
const MOST = { list: 20_000, letters: 300 };

/** A run's results for a pull request or a job's summary: the misses, then the notes, then the passes, folded. */
export function summaryMarkdown(results: CheckResult[], file: string): string {
  const rows = results.flatMap(({ name, error, range, outcomes }) =>
    (error ? [{ status: 'error' as const, message: error, range, seen: undefined }] : outcomes).map(
      ({ status, message, range, seen }) => ({
        passed: status === 'passed',
        cells: [MARKS[status], code(name), code(message), seen === undefined ? '' : inTen(seen), range.start.line + 1],
      }),
    ),
  );
  const table = (passed: boolean) => {
    const lines = rows.filter((row) => row.passed === passed).map(({ cells }) => `| ${cells.join(' | ')} |`);
    return lines.length ? `| | Check | Result | Seen by | Line |\n| - | - | - | - | -: |\n${limited(lines)}` : '';
  };
  const notes = new Set(
    results.flatMap(({ name, notes }) => notes.map((note) => `- ${code(`${name}: ${note}`, false)}`)),
  );
  const [misses, passes] = [table(false), table(true)];
  const parts = [
    `### ${misses ? '❌' : '✅'} Saliency checks: ${summarize(results)}`,
    misses,
    limited([...notes]),
    passes && `<details><summary>What passed</summary>\n\n${passes}\n\n</details>`,
    `Lines are those of ${code(shortPath(file), false)}. The pictures are in \`saliency-report.html\`.`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function limited(lines: string[]): string {
  let length = 0;
  const kept = lines.filter((line) => (length += line.length + 1) <= MOST.list);
  const more = lines.length - kept.length;
  return kept.join('\n') + (more ? `\n\nAnd ${more} more.` : '');
}

/** Only in a code span is text safe from becoming a link, a mention or a reference to an issue. */
function code(text: string, inTable = true): string {
  const letters = [...text.replace(/[\s\p{Cc}]+/gu, ' ')];
  const line = letters.slice(0, MOST.letters).join('') + (letters.length > MOST.letters ? '…' : '');
  const fence = '`'.repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)));
  // After a backslash, some renderers would take an escaped bar for the end of the cell.
  const escaped = inTable ? line.replaceAll('\\|', '\\ |').replaceAll('|', '\\|') : line;
  return fence.length > 1 ? `${fence} ${escaped} ${fence}` : `\`${escaped}\``;
}
