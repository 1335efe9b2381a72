import type { CheckResult, VerdictStatus } from '../../../common/checks/results';
import { tally } from '../../../common/checks/summary';
import type { Range } from '../../../common/base/problems';

/** A suite for each check and a case for each limit. `file` is the configuration. */
export function junitXml(results: CheckResult[], file: string): string {
  const suites = results.map((result, index) => {
    const output = result.notes.length ? [element('system-out', {}, result.notes.map(escape))] : [];
    // Some servers keep only the first of the cases with one name.
    const isRepeat = results.findIndex(({ name }) => name === result.name) < index;
    const suite = isRepeat ? `${result.name} (${index + 1})` : result.name;
    const testCase = (name: string, status: VerdictStatus, message: string, { start }: Range) =>
      element(
        'testcase',
        { name, classname: suite, file, line: start.line + 1 },
        // Some servers show only a suite's output, and others only a case's.
        status === 'passed'
          ? output
          : [element(status === 'failed' ? 'failure' : 'error', { message }, [escape(message)]), ...output],
      );
    const cases = result.error
      ? [testCase('analysis', 'error', result.error, result.range)]
      : result.outcomes.map(({ target, limit, expected, status, message, range }) =>
          testCase(`${target} ${limit}${limit === 'outranks' ? ` ${expected}` : ''}`, status, message, range),
        );
    return element('testsuite', { name: suite, ...totals([result]) }, [...cases, ...output]);
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: 'saliency check', ...totals(results) }, suites)}\n`;
}

function totals(results: CheckResult[]) {
  const { passed, failed, error } = tally(results);
  const seconds = results.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  return { tests: passed + failed + error, failures: failed, errors: error, time: seconds.toFixed(3) };
}

function element(tag: string, attributes: Record<string, string | number>, children: string[]): string {
  const open = [tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${escape(String(value))}"`)].join(
    ' ',
  );
  return children.length ? `<${open}>\n${children.join('\n')}\n</${tag}>` : `<${open}/>`;
}

/** XML 1.0 has no way to write most control characters. */
function escape(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
