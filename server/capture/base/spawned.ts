import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

/**
 * Kills the browser of a launch that fails. Playwright would wait 30 s for it to close, which keeps this process alive,
 * and it does not tell which process that is. So the launch gets a switch to pass on, by which it is recognized.
 */
export async function killedOnFailure<T>(launch: (mark: string) => Promise<T>): Promise<T> {
  const mark = `--saliency-launch=${randomUUID()}`;
  const children: ChildProcess[] = [];
  const collect = (message: unknown) => children.push((message as { process: ChildProcess }).process);
  subscribe('child_process', collect);
  try {
    return await launch(mark);
  } catch (error) {
    const child = children.find(({ spawnargs }) => spawnargs?.includes(mark));
    // The program may be a script that has started others, which are in its process group.
    if (child?.pid && child.exitCode === null && !child.signalCode)
      process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    throw error;
  } finally {
    unsubscribe('child_process', collect);
  }
}
