import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { packagePath } from '../server/base/paths';

/** What gives away that a test file, or a helper that it imports, uses something that a machine may lack. */
const SIGNS = {
  browser:
    /(find|launch)Browser|Camera\b|CaptureRequest|(analyze|capture|withLive)Page|playwright|foreignObject|['"](page|audit|suggest|mcp)['"]|\bpage['"]?: /,
  tensorflow: /runtime['"]?[:,] ['"]tensorflow|tensorflowRuntime|loadTensorflow|['"]train['"]/,
  editor: /CODE_SERVER_PREFIX/,
  apps: /startApp/,
};

/** Read from the tests themselves, since a list kept by hand misses each new one. */
export function testsThatUse(need: keyof typeof SIGNS): string[] {
  const folders = readdirSync(packagePath('test')).filter((name) => name !== 'apps');
  return folders
    .flatMap((folder) =>
      readdirSync(packagePath('test', folder), { recursive: true, encoding: 'utf8' }).map(
        (name) => `test/${folder}/${name.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => path.endsWith('.test.ts') && SIGNS[need].test(withHelpers(path)));
}

function withHelpers(path: string, seen = new Set<string>()): string {
  if (seen.has(path) || !path.startsWith('test/') || !existsSync(packagePath(path))) return '';
  seen.add(path);
  const text = readFileSync(packagePath(path), 'utf8');
  const imports = [...text.matchAll(/from '(\.[^']+)'/g)].map(
    ([, name]) => `${posix.join(posix.dirname(path), name)}.ts`,
  );
  return text + imports.map((helper) => withHelpers(helper, seen)).join('');
}
