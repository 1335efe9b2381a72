import type { Dice } from './theme';

/** The pieces that the layouts are made of. Every brand is fictional. */

const BRANDS = ['Northloop', 'Quillet', 'Harborly', 'Vantree', 'Oakbyte', 'Lumora', 'Driftkit', 'Pebblo'];
const LINKS = ['Product', 'Pricing', 'Docs', 'Customers', 'Changelog', 'About', 'Support', 'Blog'];
const SECTIONS = ['Overview', 'Projects', 'Reports', 'Billing', 'Members', 'Alerts', 'Exports', 'Security'];

export const HEADLINES = [
  'Ship your next idea this week',
  'All your invoices in one calm place',
  'Plan less and finish more',
  'Backups you never think about',
  'Know what your data is saying',
  'The quiet way to run a team',
  'Why small releases win',
];
export const SENTENCES = [
  'Bring notes, tasks and files together, and find any of them in a second.',
  'It takes five minutes to set up and works with the tools you already use.',
  'Every change is saved, so you can go back to any day you like.',
  'Start with a template, then make it your own as the work grows.',
  'Reports arrive each Monday with the three numbers that moved most.',
  'Your data stays in your region and is encrypted at rest.',
];
export const FEATURES = [
  'Unlimited projects',
  'Daily backups',
  'Custom domains',
  'Audit log',
  'Weekly digest',
  'Two-step sign-in',
  'Offline mode',
  'Shared folders',
];

export const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

export const each = <T>(items: T[], make: (item: T, index: number) => string) => items.map(make).join('');

export const target = (dice: Dice, labels: string[]) => `<button id="target">${dice.pick(labels)}</button>`;

export const grid = (columns: number, narrow: number, content: string) =>
  `<div class="grid" style="--columns: ${columns}; --narrow: ${narrow}">${content}</div>`;

export function icon(dice: Dice, colour = 'var(--accent)', size = 22): string {
  const shape = dice.pick([
    '<circle cx="12" cy="12" r="8" />',
    '<rect x="4" y="4" width="16" height="16" rx="4" />',
    '<path d="M12 3l9 17H3z" />',
    '<path d="M12 2l10 10-10 10L2 12z" />',
  ]);
  return `<svg width="${size}" height="${size}" viewBox="0 0 24 24" fill="none" stroke="${colour}" stroke-width="3" stroke-linejoin="round">${shape}</svg>`;
}

export const brand = (dice: Dice) => `<div class="row" style="gap: 8px">${icon(dice)}<b>${dice.pick(BRANDS)}</b></div>`;

export function header(dice: Dice): string {
  const links = each(dice.some(LINKS, dice.int(3, 5)), (link) => `<a>${link}</a>`);
  const end = dice.chance(0.6) ? '<button>Sign in</button>' : '';
  return `<header class="row spread">${brand(dice)}<nav class="row wide">${links}</nav>${end}</header>`;
}

/** An application's frame: a sidebar on a desktop, and a bar on a phone. */
export function shell(dice: Dice, content: string): string {
  const items = each(
    dice.some(SECTIONS, dice.int(4, 7)),
    (name) => `<a class="row">${icon(dice, 'var(--muted)', 15)}${name}</a>`,
  );
  return `<div class="shell"><aside class="stack wide">${brand(dice)}<nav class="stack">${items}</nav></aside><main class="stack">${content}</main></div>`;
}

/** A flat illustration, in place of a photograph. */
export function art(dice: Dice, height: number): string {
  const turn = dice.int(-70, 70);
  const colour = (light: number, chroma: number) =>
    `oklch(${light} ${chroma} calc(var(--hue) + ${turn + dice.int(-35, 35)}))`;
  const subject = dice.pick([
    () =>
      `<circle cx="${dice.int(130, 270)}" cy="120" r="34" fill="${colour(0.93, 0.09)}" /><path d="M0 300V210l110-80 90 80 80-50 120 80v60z" fill="${colour(0.5, 0.08)}" />`,
    () =>
      `<rect x="160" y="105" width="80" height="125" rx="20" fill="${colour(0.5, 0.11)}" /><rect x="184" y="76" width="32" height="34" rx="5" fill="${colour(0.3, 0.04)}" /><rect x="160" y="145" width="80" height="42" fill="#f6f3ee" />`,
    () =>
      times(
        5,
        () =>
          `<circle cx="${dice.int(110, 290)}" cy="${dice.int(100, 200)}" r="${dice.int(20, 58)}" fill="${colour(dice.int(50, 85) / 100, 0.13)}" opacity=".85" />`,
      ),
  ])();
  return `<svg class="art" height="${height}" viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" style="background: ${colour(dice.int(68, 90) / 100, 0.04)}">${subject}</svg>`;
}

export function chart(dice: Dice): string {
  const levels = Array.from({ length: 14 }, (_, index) => dice.int(25, 80) + index * 4);
  const marks = dice.chance(0.5)
    ? each(
        levels,
        (level, i) =>
          `<rect x="${i * 30 + 4}" y="${140 - level}" width="18" height="${level}" rx="2" fill="var(--accent)" opacity=".7" />`,
      )
    : `<polyline points="${each(levels, (level, i) => `${i * 32},${140 - level} `)}" fill="none" stroke="var(--accent)" stroke-width="2" />`;
  return `<svg width="100%" height="160" viewBox="0 0 420 140" preserveAspectRatio="none">${marks}</svg>`;
}

export function toggle(on: boolean): string {
  return `<svg width="38" height="22"><rect width="38" height="22" rx="11" fill="var(${on ? '--accent' : '--line'})" /><circle cx="${on ? 27 : 11}" cy="11" r="8" fill="#fff" /></svg>`;
}

export const field = (label: string, value: string) =>
  `<label><small>${label}</small><input value="${value}" /></label>`;
