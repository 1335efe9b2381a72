import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { analyzeCapture, capturePage } from '../../server/api/page';
import { createServices } from '../../server/api/services';
import { readTarget, shownTarget } from '../../server/api/suggest/reading';
import { suggest } from '../../server/api/suggest/suggest';
import { packagePath } from '../../server/base/paths';
import { connectAgent } from '../mcp/client';
import { FADES, serveWeakButtons, WEAK } from '../suggest/weak-buttons';
import { median, medianTime, succeed, timed, type Row } from './measure';

const RUNS = [0, 1, 2];
const ms = (name: string, value: number): Row => ({ name, value, unit: 'ms' });

/** The sample, and a dashboard of some thousand elements. */
async function withPages(folder: string, measure: (name: string, page, selector: string) => Promise<Row[]>) {
  copyFileSync(packagePath('samples', 'landing.html'), join(folder, 'landing.html'));
  const site = await serveWeakButtons('tabler');
  try {
    return [
      ...(await measure('the sample', join(folder, 'landing.html'), '#start')),
      ...(await measure('a dashboard', `${site.url}index.html?variant=opacity`, WEAK)),
    ];
  } finally {
    site.close();
  }
}

export function benchSuggest(folder: string): Promise<Row[]> {
  return withPages(folder, async (name, page, selector) => [
    ms(`saliency suggest on ${name}, whole process`, await medianTime(RUNS, () => succeed('suggest', page, selector))),
    ms(`the same with --full-page`, await timed(() => succeed('suggest', page, selector, '--full-page'))),
  ]);
}

export async function benchAgents(folder: string): Promise<Row[]> {
  let agent;
  const start = ms(
    'saliency mcp: until it answers',
    await timed(async () => (agent = await connectAgent({ cwd: folder }))),
  );
  const rows = await withPages(folder, async (name, page, selector) => {
    const first = ms(`look at ${name}, first call`, await timed(() => agent.call('look', { subject: page })));
    const inputs = {
      look: { subject: page },
      try_css: { page, selector, css: `${selector} { font-size: 20px !important }` },
      suggest: { page, selector },
    };
    const warm = [];
    let height = 720;
    for (const [tool, input] of Object.entries(inputs)) {
      // Another viewport each time, so that the engine has no result to reuse.
      const time = await medianTime(RUNS, () => agent.call(tool, { ...input, viewport: `1280x${++height}` }));
      warm.push(ms(`${tool} on ${name}, warm`, time));
    }
    return [first, ...warm];
  }).finally(agent.close);
  return [start, ...rows];
}

/** Pages with a main button on their first screenful. */
const PAGES = ['sign-up', 'forgot-password', 'users', 'trial-ended', 'marketing/hero'];

/** Fades the main button of each page in each way. The best suggestion is then measured again, in a new capture. */
export async function benchWeakButtons(): Promise<Row[]> {
  const site = await serveWeakButtons('tabler');
  const services = createServices(DEFAULT_SETTINGS);
  const [factors, errors] = [[], []];
  try {
    for (const page of PAGES.flatMap((name) => Object.keys(FADES).map((fade) => `${name}.html?variant=${fade}`))) {
      const request = { page: site.url + page };
      const { target, suggestions } = await suggest(services, { ...request, selector: WEAK });
      const [best] = suggestions;
      factors.push(best ? best.share / target.share : 1);
      if (!best) continue;
      const again = await capturePage(services, { ...request, cssText: best.css }, { selectors: [WEAK] });
      const { element } = readTarget(await analyzeCapture(services, again), shownTarget(again.targets[0], WEAK));
      errors.push(100 * Math.abs(element.share / best.share - 1));
    }
  } finally {
    site.close();
    await services.dispose();
  }
  const count = (name: string, values: number[]) => ({ name, value: values.length, unit: `of ${factors.length}` });
  return [
    count(
      'the best suggestion at least doubles the share',
      factors.filter((factor) => factor >= 2),
    ),
    { name: 'its median gain', value: median(factors), unit: 'times' },
    count(
      'a new capture is within a tenth of the promised share',
      errors.filter((error) => error <= 10),
    ),
    { name: 'its greatest error', value: Math.max(...errors), unit: '%' },
  ];
}
