import { packagePath } from '../server/base/paths';
import { build } from './build/steps';
import { run, runScript, succeeds } from './shell';

const SAMPLE = 'samples/landing.png';

runScript(async () => {
  console.log('Building.');
  await build();
  run(process.execPath, ['dist/cli.js', 'map', SAMPLE, '--out', 'out', '--write', 'overlay']);
  if (!succeeds('code', '--version')) {
    console.log(
      '\nOpen that overlay to see the result. With VS Code\'s "code" command on the PATH, this opens the extension too.',
    );
    return;
  }
  console.log(`\nOpening VS Code with the extension. Right-click ${SAMPLE} and choose "Show Saliency".`);
  run('code', [`--extensionDevelopmentPath=${packagePath()}`, packagePath('samples'), packagePath(SAMPLE)]);
});
