import { existsSync, readFileSync } from 'node:fs';
import { version } from '../../../package.json';
import { writeAtomically } from '../../base/files';
import { cachePath } from '../../base/paths';

/** Whether this machine's GPU is worth using. It is found out once, and kept in the cache. */
export interface GpuVerdict {
  useGpu: boolean;
  /** For the log, such as `it took 12 ms, and the CPU 60 ms`. */
  reason: string;
}

/** Linux has no GPU without one of these. Looking spares most servers and containers the start of WebGPU. */
const LINUX_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

export function mayHaveGpu(): boolean {
  return process.platform !== 'linux' || LINUX_DEVICES.some(existsSync) || Boolean(process.env.VK_DRIVER_FILES);
}

/** Undefined until this version has tried the GPU. */
export function readGpuVerdict(): GpuVerdict | undefined {
  try {
    const stored = JSON.parse(readFileSync(cachePath('gpu.json'), 'utf8')) as GpuVerdict & { version: string };
    return stored.version === version ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written only means that the GPU is tried again. */
export async function rememberGpuVerdict({ useGpu, reason }: GpuVerdict): Promise<void> {
  await writeAtomically(cachePath('gpu.json'), JSON.stringify({ version, useGpu, reason })).catch(() => undefined);
}
