import { writeFile } from 'node:fs/promises';
import { contributes } from '../../package.json';
import { packagePath } from '../../server/base/paths';
import { bundle, BUNDLES } from './bundles';
import { writeDeclarations } from './declarations';
import { writeNotices } from './notices';
import { copyOnnxRuntime } from './onnx-runtime';
import { localTarget } from './targets';

type Part = keyof typeof BUNDLES | 'types';

const PARTS = [...Object.keys(BUNDLES), 'types'] as Part[];

/** Builds these parts into dist/. With none named it builds all, and renews the third-party notices. */
export async function build(names: string[] = []): Promise<void> {
  const unknown = names.find((name) => !PARTS.includes(name as Part));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${PARTS.join(', ')}.`);
  const parts = names.length ? (names as Part[]) : PARTS;
  const bundled = await Promise.all(parts.map(buildPart));
  await copyOnnxRuntime(packagePath('dist'), [localTarget()]);
  if (names.length === 0) writeNotices(bundled.flat());
}

async function buildPart(part: Part): Promise<string[]> {
  if (part === 'types') {
    writeDeclarations();
    return [];
  }
  const files = await bundle(BUNDLES[part]);
  if (part === 'extension') {
    const { configJsonSchema } = await import('../../common/config/schema');
    await writeFile(packagePath(contributes.jsonValidation[0].url), JSON.stringify(configJsonSchema(), null, 2));
  }
  return files;
}
