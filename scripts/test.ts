import { messageOf } from '../common/base/errors';
import { tensorflowEnvironment } from '../server/inference/runtimes/tensorflow-install';
import { build } from './build/steps';
import { missingNeeds, type Need } from './needs';
import { run, runScript } from './shell';

/** `npm test -- [vitest's arguments]` */
runScript(async (args) => {
  const needs = await missingNeeds();
  console.log('Before the tests, this sets up:');
  for (const { what, install } of needs) if (install) console.log(`  - ${what}`);
  console.log('  - the build, in dist/');

  const unmet: Need[] = [];
  for (const need of needs) if (!(await meet(need))) unmet.push(need);
  await build();

  const excluded = unmet.flatMap(({ tests = [] }) => tests.map((pattern) => `--exclude=${pattern}`));
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...excluded, ...args];
  try {
    run(process.execPath, vitest, {
      env: { ...process.env, ...tensorflowEnvironment() },
    });
  } finally {
    for (const { what, tests = [] } of unmet) console.warn(`NOT RUN: ${tests.join(', ')}. They need ${what}.`);
  }
});

/** A developer's machine runs the tests that it can. In CI every test must run. */
async function meet({ what, install, tests }: Need): Promise<boolean> {
  try {
    if (!install) throw new Error('it cannot be installed on this machine');
    await install();
    return true;
  } catch (cause) {
    const message = `The tests need ${what}, but ${messageOf(cause)}.`;
    if (process.env.CI || !tests) throw new Error(message, { cause });
    console.warn(message);
    return false;
  }
}
