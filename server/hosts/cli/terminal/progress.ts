import type { Hooks } from '../../../../common/attention/analysis';
import { printable } from '../../../../common/base/text';

/** Progress is one line of stderr, redrawn in place, and only on a terminal, so that logs and pipes stay clean. */

const BAR_WIDTH = 24;
const REDRAW_MS = 80;

export interface ProgressBar {
  /** Counts finished steps. `detail` is shown after the bar. */
  advance(steps?: number, detail?: string): void;
  /** Runs something that prints whole lines, with the bar out of their way. */
  interrupt(print: () => void): void;
  /** Removes the bar. */
  stop(): void;
}

/** A single step gets no bar. */
export function progressBar(label: string, total: number): ProgressBar {
  const started = performance.now();
  let drawn = started;
  let done = 0;
  let text = total > 1 ? `${label} ${bar(0)} 0/${total}` : '';
  show(text);
  return {
    advance(steps = 1, detail = '') {
      if (total <= 1) return;
      done += steps;
      const now = performance.now();
      const left = done ? `, ${duration(((now - started) * Math.max(0, total - done)) / done)} left` : '';
      text = `${label} ${bar(done / total)} ${done}/${total}${left} ${detail}`;
      if (now - drawn < REDRAW_MS) return;
      drawn = now;
      show(text);
    },
    interrupt(print) {
      show('');
      print();
      show(text);
    },
    stop: () => show((text = '')),
  };
}

/** Hooks that show the engine's slow steps, such as the download of the weights. A log gets each step once. */
export function terminalHooks(): Hooks {
  const logged = new Set<string>();
  return {
    onProgress({ message, fraction }) {
      if (!process.stderr.isTTY && !logged.has(message)) console.error(message);
      logged.add(message);
      if (fraction === undefined) show(message);
      else show(fraction < 1 ? `${message} ${bar(fraction)} ${Math.round(100 * fraction)}%` : '');
    },
  };
}

/** Replaces the progress line. The cursor goes back to its start, so that other output writes over it. */
export function show(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r\x1b[K${printable(text).slice(0, (columns || 80) - 1)}\r`);
}

function bar(fraction: number): string {
  return '█'.repeat(Math.round(BAR_WIDTH * Math.min(1, fraction))).padEnd(BAR_WIDTH, '░');
}

function duration(ms: number): string {
  return ms < 90_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;
}
