import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import { expect, it } from 'vitest';
import { packagePath } from '../../server/base/paths';
import { findBrowser } from '../../server/capture/browser';
import { SWITCHES } from '../../server/capture/switches';
import { sharp } from '../../server/images/sharp';
import { runNode } from '../support/run';
import { scratch } from '../support/scratch';

it("works in a project's own Playwright run", async () => {
  const use = { launchOptions: { executablePath: await findBrowser(), args: SWITCHES } };
  const settings = { use, timeout: 90_000 };
  const cwd = scratch({
    'playwright.config.mjs': `export default ${JSON.stringify(settings)}`,
    'attention.spec.mts': readFileSync(join(__dirname, 'attention.spec.ts')),
  });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packagePath(), join(cwd, 'node_modules/saliency-lens'), 'junction');
  symlinkSync(packagePath('node_modules/@playwright'), join(cwd, 'node_modules/@playwright'), 'junction');

  const { stdout } = await runNode([packagePath('node_modules/@playwright/test/cli.js'), 'test', '--reporter=json'], {
    cwd,
  });
  const report: JSONReport = JSON.parse(stdout);
  expect(report.errors).toEqual([]);
  const specsOf = ({ specs, suites = [] }: JSONReportSuite): JSONReportSuite['specs'] => [
    ...specs,
    ...suites.flatMap(specsOf),
  ];
  const results = new Map(report.suites.flatMap(specsOf).map(({ title, tests }) => [title, tests[0].results[0]]));

  expect(
    Object.fromEntries([...results].map(([title, { error, status }]) => [title, error?.message ?? status])),
  ).toEqual({
    passes: 'passed',
    'has the limits of a check': 'passed',
    'looks into a frame': 'passed',
    'waits for the element': 'passed',
    'measures where the page is scrolled to, and leaves it there': 'passed',
    'works with the clock stopped': 'passed',
    'allows for the zoom of a phone': 'passed',
    misses: expect.stringMatching(/locator\('#legal'\) is seen by .* and draws [\d.]+% of attention, expected at least 50%/),
    'matches nothing': expect.stringContaining("locator('#nope') matches nothing on the page"),
    'lacks its rival': expect.stringContaining('#nope, which matches nothing'),
    'has a model without seen': expect.stringContaining('this model does not predict it'),
    'is misspelt': expect.stringContaining('minshare'),
  });
  expect(results.get('passes')!.attachments).toEqual([]);
  const overlay = results.get('misses')!.attachments.find(({ name }) => name === 'attention-overlay')!;
  expect(results.get('misses')!.error!.message).toContain(`The overlay is ${overlay.path}`);
  expect(await sharp(overlay.path).metadata()).toMatchObject({ width: 1280, height: 720 });
}, 240_000);
