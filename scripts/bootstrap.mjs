// Runs one of the TypeScript scripts, after installing what it needs. Plain JavaScript, since it runs before tsx is there.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

function exitOnFailure({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!modified('node_modules/tsx') || modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  console.log('Installing the npm packages that package-lock.json names, in node_modules.');
  const install = 'npm install --no-save --include=dev --ignore-scripts --no-audit';
  exitOnFailure(spawnSync(install, { shell: true, stdio: 'inherit' }));
}

const [script, ...args] = process.argv.slice(2);
exitOnFailure(spawnSync(process.execPath, ['--import=tsx', `scripts/${script}.ts`, ...args], { stdio: 'inherit' }));
