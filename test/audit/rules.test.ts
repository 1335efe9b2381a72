import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/scratch';
import { cafe, FADED, useAudit } from './support';

const audit = useAudit();

async function auditCafe(more: string, request = {}) {
  const folder = scratch({ 'cafe.html': cafe(more) });
  return audit({ inputs: [join(folder, 'cafe.html')], roots: [folder], ...request });
}

const style = (rules: string) => `<style>${rules}</style>`;
const button = (label: string, look = 'color: #fff; background: #1d4ed8') =>
  `<button style="margin: 6px; padding: 14px 28px; border: 0; font: inherit; ${look}">${label}</button>`;
const beside = (html: string) => `<script>book.insertAdjacentHTML('afterend', ${JSON.stringify(html)})</script>`;
const STICKER =
  '<div style="position: fixed; left: 90px; top: 180px; width: 200px; height: 200px; border-radius: 50%; background: repeating-conic-gradient(#f20 0 30deg, #fe0 0 60deg)"></div>';

it.each([
  ['a faded button', FADED, 'faint-action', 7],
  ['a grey button', style('#book { background: #6c757d }'), 'plain-action', 7],
  ['a tiny button', style('#book { padding: 1px 6px; font-size: 11px }'), 'small-action', 7],
  ['a button far down', style('#book { margin-top: 700px }'), 'below-the-fold', 7],
  [
    'a button in a corner',
    style('#book { position: fixed; right: 4px; bottom: 4px; padding: 4px 8px; font-size: 14px }'),
    'unseen-action',
    7,
  ],
  ['a covered button', '<div style="position: fixed; inset: 260px 0 0; background: #222"></div>', 'covered-action', 7],
  ['a faint heading', style('h1 { color: #ccc }'), 'faint-heading', 6],
  ['a loud shape', STICKER, 'loud-decoration', 8],
  [
    'rival buttons',
    `<p align="center">${button('Our story')}${button('Gift cards')}${button('Jobs')}</p>`,
    'competing-buttons',
    8,
  ],
])('finds %s, and its line', async (_, fault, rule, line) => {
  const { findings } = await auditCafe(fault);
  expect(findings).toMatchObject([{ rule, source: { file: expect.stringMatching(/cafe.html$/), line } }]);
});

it.each([
  ['the page as it is', ''],
  ['a black button', style('#book { background: #111 }')],
  [
    'a white button on a coloured ground',
    style('body { color: #fff; background: #2563eb } #book { color: #111; background: #fff }'),
  ],
  ['a dark page', style('body { color: #eee; background: #111 } #book { background: #2563eb }')],
  ['a second button with an outline', beside(button('See the menu', 'background: none; outline: 1px solid'))],
  ['a cookie notice', `<div id="cookies" style="position: fixed; inset: auto 0 0">${button('Accept all')}</div>`],
  ['a button that waits for its form', `${FADED}<script>book.ariaDisabled = true</script>`],
])('finds nothing in %s', async (_, more) => {
  const { findings, pages } = await auditCafe(more);
  expect(findings).toEqual([]);
  expect(pages[0].views[0].action).toMatchObject({ text: 'Book a table', named: false });
});

it('finds nothing when a page moves by a few pixels or changes its tint', async () => {
  const changes = [1, 3, 7].map((by) =>
    style(`body { translate: ${by}px ${by}px; background: rgb(255 ${255 - by} 250) }`),
  );
  const folder = scratch(Object.fromEntries(changes.map((change, index) => [`${index}.html`, cafe(change)])));
  const { findings, pages } = await audit({ inputs: [folder], viewports: ['desktop', 'phone'] });
  expect(pages.map(({ views }) => views.length)).toEqual([2, 2, 2]);
  expect(findings).toEqual([]);
});

it('gives a fault once with all its viewports, worst first', async () => {
  const more = FADED + style('@media (max-width: 500px) { #book { margin-top: 800px } }');
  const { findings } = await auditCafe(more, { viewports: ['phone', 'tablet', 'desktop'] });
  expect(findings).toMatchObject([
    { rule: 'below-the-fold', viewports: ['phone'] },
    { rule: 'faint-action', viewports: ['desktop', 'tablet'] },
  ]);
});

it('tells when phones lose the main action', async () => {
  const more = style('@media (max-width: 500px) { #book { display: none } }');
  const { findings } = await auditCafe(more, { viewports: ['desktop', 'phone'] });
  expect(findings).toMatchObject([{ rule: 'missing-action', viewports: ['phone'], source: { line: 7 } }]);
});

it.each(['hours', 'nav a:last-child'])('takes the main action that is named as %s', async (action) => {
  const { pages, notes } = await auditCafe('', { action });
  expect(pages[0].views[0].action).toMatchObject({ text: 'Hours', named: true });
  expect(notes).toEqual([]);
});

it('says so when a name matches nothing, and infers the main action', async () => {
  const { pages, notes } = await auditCafe('', { action: 'Buy now!' });
  expect(pages[0].views[0].action).toMatchObject({ text: 'Book a table', named: false });
  expect(notes).toEqual([expect.stringContaining('cafe.html is named “Buy now!”')]);
});
