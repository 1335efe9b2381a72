import { join } from 'node:path';
import envPaths from 'env-paths';

/** This file and every bundle lie one folder below the package's root. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, '..', ...parts);
}

/** A path in the user's cache. Everything there can be fetched or derived again. */
export function cachePath(...parts: string[]): string {
  return join(process.env.SALIENCY_CACHE || envPaths('saliency-lens', { suffix: '' }).cache, ...parts);
}
