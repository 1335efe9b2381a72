import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';

/**
 * Runs a task while no other process may use a base name for an input of another tag. The reservation is a hidden
 * file, which only one process can create. One that a killed run left behind still serves its own input.
 */
export async function whileReserved<T>(base: string, tag: string, task: () => Promise<T>): Promise<T | 'taken'> {
  const path = join(dirname(base), `.${parse(base).base}.reserved`);
  // If the folder itself is at fault, the task's own write will say so.
  await mkdir(dirname(base), { recursive: true }).catch(() => undefined);
  const existed = await writeFile(path, tag, { flag: 'wx' }).then(
    () => false,
    (error: NodeJS.ErrnoException) => error.code === 'EEXIST',
  );
  if (existed && (await readFile(path, 'utf8').catch(() => '')) !== tag) return 'taken';
  return task().finally(() => rm(path, { force: true }).catch(() => undefined));
}
