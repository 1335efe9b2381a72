import {
  art,
  brand,
  chart,
  each,
  FEATURES,
  field,
  grid,
  header,
  HEADLINES,
  icon,
  SENTENCES,
  shell,
  target,
  times,
  toggle,
} from './parts';
import type { Dice } from './theme';

/** Each layout holds one button `#target` on its first screenful. A sparse page is mostly empty space. */
type Layout = (dice: Dice, page: { sparse: boolean; phone: boolean }) => string;

const landing: Layout = (dice, { sparse, phone }) => {
  const pitch = `<h1 style="max-width: 720px">${dice.pick(HEADLINES)}</h1><p class="lead">${dice.pick(SENTENCES)}</p>
    <div class="row wrap">${target(dice, ['Get started', 'Start free trial', 'Book a demo'])}${dice.chance(0.5) ? '<a>Learn more</a>' : ''}</div>`;
  if (sparse) return `${header(dice)}<main class="stack middle ${dice.pick(['centre', 'start'])}">${pitch}</main>`;
  const halves = [`<div class="stack middle">${pitch}</div>`, art(dice, phone ? 220 : 350)];
  if (!phone && dice.chance(0.3)) halves.reverse();
  const features = each(
    dice.some(FEATURES, 3),
    (name) => `<div>${icon(dice)}<h3>${name}</h3><p>${dice.pick(SENTENCES)}</p></div>`,
  );
  return `${header(dice)}<main class="stack" style="gap: 48px">${grid(2, 1, halves.join(''))}${grid(3, 1, features)}</main>`;
};

const dashboard: Layout = (dice, { sparse }) => {
  const title = `<h2>${dice.pick(['Overview', 'Sales', 'Traffic'])}</h2>`;
  const button = target(dice, ['New report', 'Add source', 'Export']);
  if (sparse) {
    const empty = `${icon(dice, 'var(--muted)', 44)}<h3>Nothing here yet</h3><p>${dice.pick(SENTENCES)}</p>${button}`;
    return shell(dice, `${title}<div class="stack centre middle" style="flex: 1">${empty}</div>`);
  }
  const figures = each(
    ['Revenue', 'Orders', 'Visitors', 'Refunds'],
    (name) =>
      `<div class="card"><small>${name}</small><h2>${dice.int(120, 9800).toLocaleString('en')}</h2><small>+${dice.int(1, 19)}% this month</small></div>`,
  );
  const charts = times(2, (i) => `<div class="card stack"><h3>${['By day', 'By week'][i]}</h3>${chart(dice)}</div>`);
  const rows = each(
    dice.some(FEATURES, 5),
    (name) =>
      `<div class="row spread line"><span style="width: 40%">${name}</span><p>${dice.int(1, 28)} March</p><span>$${dice.int(100, 900)}.00</span></div>`,
  );
  return shell(
    dice,
    `<div class="row spread">${title}${button}</div>${grid(4, 2, figures)}${grid(2, 1, charts)}<div>${rows}</div>`,
  );
};

const pricing: Layout = (dice, { sparse, phone }) => {
  const names = sparse ? ['Everything'] : ['Starter', 'Team', 'Business'];
  const chosen = dice.int(0, phone ? 0 : names.length - 1);
  const plans = each(
    names,
    (name, i) =>
      `<div class="card stack start"><h3>${name}</h3><h2>$${dice.int(6, 14) + i * 20} a month</h2>
      <div>${each(dice.some(FEATURES, 4), (feature) => `<p>✓ ${feature}</p>`)}</div>
      ${i === chosen ? target(dice, ['Choose plan', 'Subscribe']) : '<button>Choose plan</button>'}</div>`,
  );
  return `${header(dice)}<main class="stack" style="gap: 36px; align-items: center">
    <div class="stack centre"><h1>${dice.pick(['Simple pricing', 'Pick your plan'])}</h1><p>${dice.pick(SENTENCES)}</p></div>
    ${sparse ? plans : grid(3, 1, plans)}</main>`;
};

const signIn: Layout = (dice, { sparse, phone }) => {
  const form = `<div class="stack ${dice.pick(['card', ''])}" style="width: 100%; max-width: 380px; margin: auto">${brand(dice)}
    <h2>${dice.pick(['Welcome back', 'Sign in to continue'])}</h2>${field('Email', 'you@example.com')}${field('Password', '••••••••')}
    <div class="row spread wrap">${target(dice, ['Sign in', 'Continue'])}<small>Forgot password?</small></div></div>`;
  return `<main class="stack middle">${sparse || phone ? form : grid(2, 1, dice.some([form, art(dice, 600)], 2).join(''))}</main>`;
};

const article: Layout = (dice, { sparse }) => {
  const paragraph = () => `<div style="font-size: 17px; line-height: 1.65">${dice.some(SENTENCES, 3).join(' ')}</div>`;
  const offer = `<div class="row spread wrap"><p>${dice.int(3, 12)} min read</p>${target(dice, ['Subscribe', 'Follow'])}</div>`;
  return `${header(dice)}<main class="stack" style="max-width: 760px"><h1>${dice.pick(HEADLINES)}</h1>
    ${sparse ? paragraph() + offer : offer + art(dice, dice.int(160, 240)) + times(3, paragraph)}</main>`;
};

const shop: Layout = (dice, { sparse, phone }) => {
  const goods = [
    'Steel bottle',
    'Linen print',
    'Desk lamp',
    'Wool throw',
    'Clay vase',
    'Canvas tote',
    'Oak tray',
    'Tea set',
  ];
  if (sparse || dice.chance(0.4)) {
    const details = `<div class="stack start middle" style="padding: ${phone ? 0 : 32}px"><h2>${dice.pick(goods)}</h2><h3>$${dice.int(18, 140)}.00</h3>
      <p>Made in small batches. Free returns for thirty days.</p>${target(dice, ['Add to cart', 'Buy now'])}</div>`;
    return `${header(dice)}<main>${grid(2, 1, art(dice, phone || sparse ? 300 : 500) + details)}</main>`;
  }
  const cards = each(
    dice.some(goods, 8),
    (name) => `<div>${art(dice, phone ? 150 : 190)}<h3>${name}</h3><p>$${dice.int(18, 140)}.00</p></div>`,
  );
  return `${header(dice)}<main class="stack"><div class="row spread"><h2>New in</h2>${target(dice, ['Shop all', 'See offers'])}</div>${grid(4, 2, cards)}</main>`;
};

const settings: Layout = (dice, { sparse, phone }) => {
  const switches = each(
    dice.some(FEATURES, sparse || phone ? 2 : 4),
    (name) =>
      `<div class="row spread line"><div><h3>${name}</h3><small>${dice.pick(SENTENCES)}</small></div>${toggle(dice.chance(0.5))}</div>`,
  );
  const fields = sparse ? '' : grid(2, 1, field('Workspace', 'Design team') + field('Time zone', 'UTC+01:00'));
  return shell(
    dice,
    `<h2>${dice.pick(['Settings', 'Preferences'])}</h2><div class="card stack" style="max-width: 720px">${fields}<div>${switches}</div>
    <div class="row" style="justify-content: ${dice.pick(['start', 'end'])}"><button>Cancel</button>${target(dice, ['Save changes', 'Apply'])}</div></div>`,
  );
};

export const LAYOUTS = { landing, dashboard, pricing, 'sign-in': signIn, article, shop, settings };
