import ts from 'typescript';
import { packagePath } from '../../server/base/paths';

/** Writes the types of the library and the matcher. `npm run typecheck` does the checking. */
export function writeDeclarations(): void {
  const { config } = ts.readConfigFile(packagePath('tsconfig.json'), (path) => ts.sys.readFile(path)) as {
    config: object;
  };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, packagePath());
  const program = ts.createProgram(
    [packagePath('server/hosts/library/index.ts'), packagePath('server/hosts/playwright/index.ts')],
    {
      ...options,
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: packagePath(),
      outDir: packagePath('dist/types'),
    },
  );
  const [problem] = program.emit().diagnostics;
  if (problem)
    throw new Error(`${problem.file?.fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, ' ')}`);
}
