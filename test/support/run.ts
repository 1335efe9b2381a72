import { execFile } from 'node:child_process';
import { packagePath } from '../../server/base/paths';

export interface RunOptions {
  /** The path of another Node.js. */
  node?: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Arguments of the shell's `ulimit`, such as `-f 100`. */
  ulimit?: string;
}

/** The program and arguments that run Node under these options. */
export function nodeCommand(args: string[], { ulimit, node = process.execPath }: RunOptions): [string, string[]] {
  return ulimit ? ['sh', ['-c', `ulimit ${ulimit} && exec "$@"`, 'sh', node, ...args]] : [node, args];
}

export function runNode(args: string[], options: RunOptions = {}) {
  const settings = { cwd: options.cwd, env: { ...process.env, ...options.env }, maxBuffer: 2 ** 26 };
  return new Promise<{ status: number | string; stdout: string; stderr: string }>((resolve) =>
    execFile(...nodeCommand(args, options), settings, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    ),
  );
}

/** Runs the built CLI. */
export function saliency(args: string[], options?: RunOptions) {
  return runNode([packagePath('dist/cli.js'), ...args], options);
}

export const linesOf = (text: string) => text.split('\n').filter(Boolean);
