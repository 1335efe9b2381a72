import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { Box, Size } from '../../common/geometry/types';
import { launchBrowser } from '../../server/capture/browser';
import { LAYOUTS } from './layouts';
import { createDice, styleSheet, targetStyle, type Dice, type Emphasis } from './theme';

/** Renders seeded pairs of modern pages. Alone: `npx tsx test/behaviour/generate.ts FOLDER [SEED] [PAIRS]`. */

export interface Shot {
  file: string;
  button: Box;
  /** Lines of text, pictures, icons and controls. All else is background. */
  content: Box[];
}

export interface Pair extends Size {
  name: string;
  dark: boolean;
  phone: boolean;
  sparse: boolean;
  change: 'larger' | 'contrast';
  before: Shot;
  after: Shot;
  /** The page before, at twice the pixel density. */
  retina: string;
}

const DESKTOPS = [
  { width: 1280, height: 720 },
  { width: 1440, height: 900 },
  { width: 1366, height: 768 },
];
const PHONES = [
  { width: 390, height: 844 },
  { width: 360, height: 780 },
];

/** Writes the PNGs and pairs.json to a folder. */
export async function generatePairs(folder: string, seed: number, count: number): Promise<Pair[]> {
  await mkdir(folder, { recursive: true });
  const dice = createDice(seed);
  const browser = await launchBrowser(undefined, ['--host-resolver-rules=MAP * ~NOTFOUND']);
  try {
    const plain = await browser.newPage();
    const dense = await browser.newPage({ deviceScaleFactor: 2 });
    const pairs: Pair[] = [];
    for (let index = 0; index < count; index++) {
      const { html, size, before, after, ...facts } = design(dice, index);
      const shoot = (page: Page, emphasis: Emphasis, suffix: string) =>
        render(page, size, `${html}<style>${targetStyle(emphasis)}</style>`, folder, `${facts.name}.${suffix}.png`);
      pairs.push({
        ...facts,
        ...size,
        before: await shoot(plain, before, 'before'),
        after: await shoot(plain, after, 'after'),
        retina: (await shoot(dense, before, 'before@2x')).file,
      });
    }
    await writeFile(join(folder, 'pairs.json'), JSON.stringify(pairs));
    return pairs;
  } finally {
    await browser.close();
  }
}

/** The cycles of 7, 2, 3 and 4 spread layouts, changes, devices and themes evenly over even a small set. */
function design(dice: Dice, index: number) {
  const [kind, layout] = Object.entries(LAYOUTS)[index % 7];
  const change: Pair['change'] = index % 2 ? 'larger' : 'contrast';
  const page = { phone: index % 3 === 2, dark: index % 4 >= 2, sparse: dice.chance(0.35) };
  const before: Emphasis = {
    fill: dice.pick(change === 'larger' ? ['solid', 'solid', 'faint'] : ['faint', 'outline']),
    scale: 1,
  };
  const after: Emphasis =
    change === 'larger' ? { ...before, scale: dice.int(130, 160) / 100 } : { ...before, fill: 'solid' };
  return {
    ...page,
    name: `${String(index).padStart(2, '0')}-${kind}`,
    change,
    before,
    after,
    size: dice.pick(page.phone ? PHONES : DESKTOPS),
    html: `<!doctype html><meta charset="utf-8"><style>${styleSheet(dice, page.dark)}</style><body>${layout(dice, page)}`,
  };
}

async function render(page: Page, size: Size, html: string, folder: string, file: string): Promise<Shot> {
  await page.setViewportSize(size);
  await page.setContent(html);
  await page.screenshot({ path: join(folder, file) });
  const button = (await page.locator('#target').boundingBox())!;
  if (button.y + button.height > size.height) throw new Error(`${file}: the button is below the fold`);
  const content = await page.evaluate(() => {
    const rects = [...document.querySelectorAll('svg, button, input')].map((element) =>
      element.getBoundingClientRect(),
    );
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts.nextNode();) {
      range.selectNode(texts.currentNode);
      if (range.toString().trim()) rects.push(...range.getClientRects());
    }
    return rects
      .filter(({ width, y }) => width && y < innerHeight)
      .map(({ x, y, width, height }) => ({ x, y, width, height }));
  });
  return { file, button, content };
}

if (process.argv[1]?.endsWith('generate.ts')) {
  const [folder = 'out/modern-pages', seed = 1, count = 60] = process.argv.slice(2);
  generatePairs(folder, Number(seed), Number(count)).then((pairs) => console.log(`${pairs.length} pairs in ${folder}`));
}
