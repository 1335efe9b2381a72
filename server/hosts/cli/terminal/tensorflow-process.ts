import { spawnSync } from 'node:child_process';
import { tensorflowEnvironment } from '../../../api/tensorflow';

/** If this process could not load TensorFlow, runs the same command in one that can, and exits as that one does. */
export function ensureTensorflowProcess(): void {
  const extra = tensorflowEnvironment();
  if (Object.keys(extra).length === 0) return;
  const args = [...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...extra } }).status ?? 2);
}
