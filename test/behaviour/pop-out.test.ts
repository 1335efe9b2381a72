import { expect, it } from 'vitest';
import { shareOf } from '../../common/attention/shares';
import { toOklabCells } from '../../server/engine/parts/oklab';
import { veilOver } from '../../server/engine/parts/veil';
import { workingSizeOf } from '../../server/engine/working-size';
import { openPicture } from '../../server/images/picture';
import { engineFor } from '../engine/support';
import { boxesOf, shotWith, withTemplates } from './template-pages';
import { DIALOG, dialogOver, fixedAt } from './template-shots';

const engine = engineFor();
const named = (bytes) => ({ name: 'page.png', bytes });

async function isVeiled(bytes) {
  const picture = await openPicture(named(bytes));
  const pixels = await picture.decode(workingSizeOf(picture));
  return veilOver(pixels, toOklabCells(pixels)) !== undefined;
}

it('puts a hotspot on the one red badge in a grey table, and credits its colour', async () => {
  const [{ shot, box }] = await withTemplates({ admin: ['tables.html'] }, async (page) => {
    await page.locator('#dataTable tbody tr:nth-child(4) td:nth-child(5)').evaluate((cell) => {
      cell.innerHTML = '<span class="badge badge-danger p-1" id="overdue">Overdue</span>';
    });
    return { shot: await page.screenshot(), box: (await boxesOf(page, '#overdue'))[0] };
  });
  const { hotspots } = await engine.analyze(named(shot));
  const spot = hotspots.find(({ x, y }) => Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < 30);
  const inTable = hotspots.filter(({ x, y }) => x > 250 && y > 200);
  expect(spot?.cause.contrast).toBe(Math.max(...inTable.map(({ cause }) => cause.contrast)));
  expect(spot.cause.contrast).toBeGreaterThan(0.25);
  expect(spot.cause.position + spot.cause.content + spot.cause.contrast).toBeCloseTo(1);
});

it.each([
  ['admin', 'index.html', '#logoutModal'],
  ['tabler', 'index.html', '#modal-report'],
  ['tabler', 'index.html?theme=dark', '#modal-report'],
])('gives the first hotspot and much of the attention to the dialog of %s/%s', async (template, path, id) => {
  const [{ shot, box }] = await withTemplates({ [template]: [path] }, async (page) => {
    await page.locator(`[data-target="${id}"], [data-bs-target="${id}"]`).first().dispatchEvent('click');
    await page.locator(`${id}.show`).waitFor();
    return { shot: await page.screenshot(), box: await page.locator(`${id} .modal-content`).boundingBox() };
  });
  const analysis = await engine.analyze(named(shot));
  const [{ x, y }] = analysis.hotspots;
  expect(shareOf(analysis, box)).toBeGreaterThan(0.45);
  expect(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height).toBe(true);
});

it('finds a veil of any usual colour, over a light page, a dark one and a photo', async () => {
  const veils = ['#00000052', '#0008', '#000c', '#6b7280bf', '#0f172a99; backdrop-filter: blur(4px)'];
  const pages = { tabler: ['users.html', 'users.html?theme=dark'], landing: ['index.html'] };
  const missed = await withTemplates(pages, async (page, name) => {
    const own = [];
    // A thin veil leaves the text on a dark page or photo as bright as a dark theme's may be.
    for (const veil of veils.slice(name.endsWith('users.html') ? 0 : 1)) {
      if (!(await isVeiled(await shotWith(page, dialogOver(veil))))) own.push(`${name} ${veil}`);
    }
    return own;
  });
  expect(missed.flat()).toEqual([]);
});

it('takes no dark theme, dark photo or coloured ground for a veil, even with a card on it', async () => {
  const tabler = ['index', 'pricing', 'sign-in', 'empty', 'marketing/index'].map((page) => `${page}.html?theme=dark`);
  const card = `<div style="${fixedAt({ ...DIALOG, x: 860, y: 480 })}; background: #fff"></div>`;
  const mistaken = await withTemplates(
    { tabler, landing: ['index.html'], admin: ['login.html'] },
    async (page, name) => [
      ...((await isVeiled(await page.screenshot())) ? [name] : []),
      ...((await isVeiled(await shotWith(page, card))) ? [`${name} with a card`] : []),
    ],
  );
  expect(mistaken.flat()).toEqual([]);
});
