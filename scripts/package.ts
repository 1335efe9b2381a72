import { build } from './build/steps';
import { localTarget, TARGETS } from './build/targets';
import { runScript } from './shell';
import { packageExtension } from './vsix';

/** `npm run package [all | <target>...]` */
runScript(async (args) => {
  const targets = args.includes('all') ? TARGETS : args.length ? args : [localTarget()];
  const unknown = targets.find((target) => !TARGETS.includes(target));
  if (unknown) throw new Error(`There is no package for "${unknown}". Name "all", or any of ${TARGETS.join(', ')}.`);
  await build();
  for (const target of targets) await packageExtension(target);
});
