import { onTestFinished } from 'vitest';
import { connectDaemon, type DaemonOptions } from './daemon-client';

/** A daemon before `initialize`, which is killed when the test ends. */
export function spawnDaemon(options?: DaemonOptions) {
  const daemon = connectDaemon(options);
  onTestFinished(daemon.kill);
  return daemon;
}

export async function startDaemon(options?: DaemonOptions) {
  const daemon = spawnDaemon(options);
  await daemon.initialize();
  return daemon;
}
