import { quantile } from 'd3-array';
import { beforeAll, expect, it } from 'vitest';
import { difference } from '../../common/attention/difference';
import { isClearChange } from '../../common/attention/noise';
import { shareOf } from '../../common/attention/shares';
import { percent } from '../../common/base/numbers';
import { engineFor } from '../engine/support';
import { withTemplates } from './template-pages';
import { DIALOG, SHIFTS, takeShots, type Shots } from './template-shots';

/** The figures of docs/accuracy.md come from the lines that this file prints. No setting was chosen on these pages. */
const PAGES = {
  tabler: [
    'activity.html',
    'chat.html',
    'datatables.html',
    'empty.html',
    'invoice.html',
    'marketing/pricing.html',
    'profile.html',
    'sign-up.html',
    'uptime.html',
    'wizard.html?theme=dark',
  ],
  admin: ['buttons.html', 'charts.html', 'register.html', 'tables.html'],
};

const engine = engineFor();
const analyze = (bytes) => engine.analyze({ name: 'page.png', bytes }, { model: 'ui' });
const shareIn = async (bytes, box) => shareOf(await analyze(bytes), box);
const median = (values) => quantile(values, 0.5);

let pages: Shots[];
beforeAll(async () => {
  pages = await withTemplates(PAGES, takeShots);
}, 600_000);

it('keeps shares steady when a page moves by 2 to 8 px, and calls nearly none of the changes clear', async () => {
  const [pairs, differences] = [[], []];
  for (const { original, shifted, boxes } of pages) {
    const before = await analyze(original);
    for (const [i, [x, y]] of SHIFTS.entries()) {
      const after = await analyze(shifted[i]);
      differences.push(difference(before, after));
      pairs.push(...boxes.map((box) => [shareOf(before, box), shareOf(after, { ...box, x: box.x + x, y: box.y + y })]));
    }
  }
  const changes = pairs.filter(([before]) => before >= 0.005).map(([before, after]) => Math.abs(after / before - 1));
  const [typical, high, rare] = [0.5, 0.95, 0.99].map((part) => quantile(changes, part));
  const clear = pairs.filter(([before, after]) => isClearChange(before, after)).length;
  console.log(`Shift, ${changes.length} changes: median, p95, p99 ${[typical, high, rare].map((v) => percent(v))}`);
  const clearPages = differences.filter((own) => own.clear).length;
  const moved = differences.map((own) => own.moved);
  console.log(`Clear changes: ${clear} of ${pairs.length} elements, ${clearPages} of ${differences.length} pages`);
  console.log(`Attention moved: median ${percent(median(moved))}, most ${percent(Math.max(...moved))}`);
  expect(changes.length).toBeGreaterThan(300);
  expect(typical).toBeLessThanOrEqual(0.03);
  expect(high).toBeLessThanOrEqual(0.08);
  expect(clear / pairs.length).toBeLessThan(0.01);
  expect(clearPages / differences.length).toBeLessThan(0.1);
});

it('gives a red badge twice the share of a grey one', async () => {
  const ratios = [];
  for (const { badge } of pages)
    ratios.push((await shareIn(badge.red, badge.box)) / (await shareIn(badge.grey, badge.box)));
  console.log(`Red: median ${median(ratios).toFixed(2)}, least ${Math.min(...ratios).toFixed(2)}`);
  expect(median(ratios)).toBeGreaterThanOrEqual(2);
});

it('takes a third of the share from a faded button, and gives none of them more', async () => {
  const ratios = [];
  for (const { original, faded } of pages) {
    if (faded) ratios.push((await shareIn(faded.shot, faded.box)) / (await shareIn(original, faded.box)));
  }
  console.log(
    `Faded, ${ratios.length} buttons: median ${median(ratios).toFixed(2)}, most ${Math.max(...ratios).toFixed(2)}`,
  );
  expect(ratios.length).toBeGreaterThan(5);
  expect(median(ratios)).toBeLessThanOrEqual(0.65);
  expect(Math.max(...ratios)).toBeLessThan(1);
});

it('gives a dialog over a veil most of the attention, and the hotspots', async () => {
  const [shares, spots] = [[], []];
  for (const { dialog } of pages) {
    const analysis = await analyze(dialog);
    shares.push(shareOf(analysis, DIALOG));
    spots.push(...analysis.hotspots);
  }
  const on = spots.filter(({ x, y }) => Math.abs(x - 640) <= 205 && Math.abs(y - 360) <= 105);
  console.log(`Dialog: median ${percent(median(shares))}, least ${percent(Math.min(...shares))}`);
  console.log(`Hotspots on the dialog: ${on.length} of ${spots.length}`);
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.45);
  expect(on.length / spots.length).toBeGreaterThan(0.8);
});

it('gives a dark dialog over a veil as much', async () => {
  const shares = [];
  for (const { darkDialog } of pages) shares.push(await shareIn(darkDialog, DIALOG));
  console.log(`Dark dialog: median ${percent(median(shares))}, least ${percent(Math.min(...shares))}`);
  expect(quantile(shares, 0.25)).toBeGreaterThanOrEqual(0.45);
});
