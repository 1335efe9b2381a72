import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { messageOf } from '../common/base/errors';
import { packagePath } from '../server/base/paths';

/** Runs a program in the checkout with its output shown, and throws if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawn(program, args, { stdio: 'inherit', ...options });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed: ${error?.message ?? `exit status ${status}`}`);
}

export function succeeds(program: string, ...args: string[]): boolean {
  return spawn(program, args, { stdio: 'ignore' }).status === 0;
}

/** Ends a script that fails with one line, not a stack trace. */
export function runScript(main: (args: string[]) => Promise<void>): void {
  main(process.argv.slice(2)).catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}

function spawn(program: string, args: string[], options: SpawnSyncOptions) {
  const settings = { cwd: packagePath(), ...options };
  // On Windows npm and code are batch files, which only a shell can start.
  if (process.platform !== 'win32' || program === process.execPath) return spawnSync(program, args, settings);
  return spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(' '), { ...settings, shell: true });
}
