import { expect, it, onTestFinished, vi } from 'vitest';
import { progressBar } from '../../server/hosts/cli/terminal/progress';

function watchStderr(isTTY: boolean): string[] {
  const written: string[] = [];
  const write = (text: string) => written.push(text) > 0;
  const stderr = vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, columns: 80, write } as never);
  onTestFinished(() => stderr.mockRestore());
  return written;
}

it('draws a bar on a terminal, and clears it for results and at the end', () => {
  const written = watchStderr(true);
  const bar = progressBar('Analysing', 4);
  bar.advance();
  bar.interrupt(() => written.push('a result\n'));
  bar.stop();
  const cleared = '\r\x1b[K\r';
  expect(written.slice(-4)).toEqual([
    cleared,
    'a result\n',
    expect.stringMatching(/Analysing █{6}░{18} 1\/4/),
    cleared,
  ]);
});

it('writes nothing to a log', () => {
  const written = watchStderr(false);
  const bar = progressBar('Analysing', 4);
  bar.advance(4);
  bar.stop();
  expect(written).toEqual([]);
});
