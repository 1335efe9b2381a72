import { packagePath } from '../../server/base/paths';
import { run } from '../shell';

/** Writes the types of the library and the matcher. `npm run typecheck` does the checking. */
export function writeDeclarations(): void {
  const tsc = packagePath('node_modules/@typescript/native/bin/tsc');
  run(process.execPath, [tsc, '--project', packagePath('scripts/build/tsconfig.types.json')]);
}
