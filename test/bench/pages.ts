import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../server/base/paths';
import { findBrowser } from '../../server/capture/browser';
import { SWITCHES } from '../../server/capture/switches';
import { runNode } from '../support/run';
import { writeImages } from './inputs';
import { median, succeed, timed, type Row } from './measure';

const RUNS = 5;
const PAGES = {
  'the sample page': packagePath('samples/landing.html'),
  'a dashboard': packagePath('node_modules/startbootstrap-sb-admin-2/cards.html'),
};

const BARE = `(async ([executablePath, args, url, path]) => {
  const browser = await require('playwright-core').chromium.launch({ executablePath, args: JSON.parse(args) });
  const page = await browser.newPage();
  await page.goto(url);
  await page.screenshot({ path });
  await browser.close();
})(process.argv.slice(1))`;

/** `saliency page` takes turns with a script that only takes a screenshot, in the same browser with the same switches. */
export async function benchPages(folder: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, path] of Object.entries(PAGES)) {
    const script = [
      '-e',
      BARE,
      await findBrowser(),
      JSON.stringify(SWITCHES),
      pathToFileURL(path).href,
      join(folder, 'bare.png'),
    ];
    const [bare, ours] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      bare.push(await timed(() => succeedInNode(script)));
      ours.push(await timed(() => succeed('page', path, '--out', folder)));
    }
    rows.push(
      { name: `${name}: a bare screenshot`, value: median(bare), unit: 'ms' },
      { name: `${name}: saliency page`, value: median(ours), unit: 'ms' },
      { name: `${name}: against the bare screenshot`, value: median(ours) / median(bare), unit: '×' },
    );
  }
  return rows;
}

/** The peak memory of the whole process. */
export async function benchOverlay(folder: string): Promise<Row[]> {
  const [path] = await writeImages(join(folder, 'tall'), [{ width: 2880, height: 40_000, format: 'png' }], 1);
  const report = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const rows: Row[] = [];
  for (const write of ['overlay', 'map,overlay']) {
    const stderr = await succeedInNode([
      '--import',
      report,
      packagePath('dist/cli.js'),
      'map',
      path,
      '--write',
      write,
      '--out',
      folder,
    ]);
    rows.push({
      name: `saliency map --write ${write}, 2880×40000`,
      value: (Number(/\d+$/.exec(stderr.trim())) * 1024) / 1e6,
      unit: 'MB',
    });
  }
  return rows;
}

async function succeedInNode(args: string[]): Promise<string> {
  const { status, stderr } = await runNode(args, { cwd: packagePath() });
  if (status !== 0) throw new Error(stderr);
  return stderr;
}
