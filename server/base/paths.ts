import { basename, join } from 'node:path';
import envPaths from 'env-paths';

/** Every bundle lies in dist/. Tests and scripts load this file from server/base/ instead. */
const ROOT = join(__dirname, basename(__dirname) === 'dist' ? '..' : '../..');

export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** A path in the user's cache. Everything there can be fetched or derived again. */
export function cachePath(...parts: string[]): string {
  return join(process.env.SALIENCY_CACHE || envPaths('saliency-lens', { suffix: '' }).cache, ...parts);
}
