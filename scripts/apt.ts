import { createInterface } from 'node:readline/promises';
import { run, succeeds } from './shell';

export const canUseApt = () => succeeds('apt-get', '--version');

/** Installs Debian's packages. Where someone can answer, it asks before it uses sudo. */
export async function aptInstall(names: string[]): Promise<void> {
  const isRoot = process.getuid?.() === 0;
  const canAsk = process.stdin.isTTY && !process.env.CI;
  if (!isRoot && canAsk && !(await agrees(`Install ${names.join(', ')} with sudo apt-get?`))) {
    throw new Error('you chose not to use sudo');
  }
  // sudo asks for a password only where someone can type it.
  const asRoot = isRoot ? [] : ['sudo', ...(canAsk ? [] : ['-n'])];
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...names]]) {
    const [program, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    run(program, rest, { stdio: ['inherit', 'ignore', 'inherit'] });
  }
}

async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface(process.stdin, process.stdout);
  return /^y/i.test(await terminal.question(`${question} [y/N] `).finally(() => terminal.close()));
}
