import { expect, it } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { discPng } from '../support/pictures';
import { runNode } from '../support/run';
import { scratch } from '../support/scratch';

const SCRIPT = `
  import { readFileSync } from 'node:fs';
  import { analyze, analyzePage, compare, createEngine, render, SaliencyError, shareOf } from 'saliency-lens';

  process.chdir(process.argv[1]);
  const right = { name: 'right', x: 160, y: 0, width: 160, height: 200 };
  const analysis = await analyze('after.png');
  const { regions } = await compare('before.png', readFileSync('after.png'), { regions: [right] });
  console.log(JSON.stringify({
    rightDraws: shareOf(analysis, right) > 0.5,
    rightGained: regions[0].change > 0.2,
    overlay: (await render('after.png', analysis)).toString('latin1', 1, 4),
    model: (await createEngine({ device: 'cpu' }).analyze('after.png', { model: 'cas' })).model,
    error: await analyze('gone.png').catch((error) => error instanceof SaliencyError && error.kind),
    misplaced: await analyzePage('index.html', { viewport: 'phone' }).catch(({ message }) => message),
    element: (await analyzePage('index.html')).elements[0].selector,
  }));`;

it('serves a script, which then exits by itself', async () => {
  const folder = scratch({
    'before.png': await discPng({ x: 70 }),
    'after.png': await discPng({ x: 240 }),
    'index.html': '<button id="buy">Buy</button>',
  });
  const { status, stdout, stderr } = await runNode(['--input-type=module', '-e', SCRIPT, folder], {
    cwd: packagePath(),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({
    rightDraws: true,
    rightGained: true,
    overlay: 'PNG',
    model: 'cas',
    error: 'input',
    misplaced: expect.stringContaining('viewport'),
    element: '#buy',
  });
});
