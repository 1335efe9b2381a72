import type { Page } from 'playwright-core';
import type { Box } from '../../common/geometry/types';
import { boxesOf, shotWith } from './template-pages';

/** Screenshots of third parties' pages, as they are and with one thing changed. */

export const SHIFTS = [
  [0, 2],
  [0, 4],
  [0, 8],
  [4, 0],
  [5, 3],
];
export const DIALOG: Box = { x: 440, y: 260, width: 400, height: 200 };

export interface Shots {
  name: string;
  original: Buffer;
  /** Of the buttons, links, fields and headings. */
  boxes: Box[];
  /** One for each of `SHIFTS`. */
  shifted: Buffer[];
  badge: { box: Box; grey: Buffer; red: Buffer };
  /** The first solid button, at an opacity of 0.3. */
  faded?: { box: Box; shot: Buffer };
  /** A white dialog and a dark one, over a veil of 60% black. */
  dialog: Buffer;
  darkDialog: Buffer;
}

export async function takeShots(page: Page, name: string, index: number): Promise<Shots> {
  const boxes = await boxesOf(page, 'button, a, input, select, textarea, h1, h2, h3, h4, h5, h6');
  const original = await page.screenshot();
  const shifted = [];
  for (const [x, y] of SHIFTS) shifted.push(await shotWith(page, `<style>body { translate: ${x}px ${y}px }</style>`));

  const box = { x: 300 + ((index * 277) % 700), y: 200 + ((index * 131) % 400), width: 70, height: 22 };
  const badgeIn = (colours: string) =>
    shotWith(
      page,
      `<div style="${fixedAt(box)}; ${colours}; font: 600 12px/22px Inter; text-align: center">Overdue</div>`,
    );
  const grey = await badgeIn('background: #e5e7eb; color: #4b5563');
  const red = await badgeIn('background: #dc2626; color: #fff');

  const solid = '.btn-primary:not(.disabled), .btn-green';
  const [button] = await boxesOf(page, solid);
  if (button)
    await page
      .locator(solid)
      .nth(button.index)
      .evaluate((element) => element.classList.add('faded'));
  const faded = button && { box: button, shot: await shotWith(page, '<style>.faded { opacity: 0.3 }</style>') };
  const dialog = await shotWith(page, dialogOver('#0009'));
  const darkDialog = await shotWith(page, dialogOver('#0009', 'background: #1f2937; color: #f3f4f6'));
  return { name, original, boxes, shifted, badge: { box, grey, red }, faded, dialog, darkDialog };
}

export function dialogOver(veil: string, colours = 'background: #fff; color: #222'): string {
  return `<div style="position: fixed; inset: 0; z-index: 9999; background: ${veil}"></div>
    <div style="${fixedAt(DIALOG)}; box-sizing: border-box; padding: 24px; ${colours}; font: 15px Inter">
      <b style="font-size: 20px">Delete this project?</b>
      <p style="margin: 16px 0 28px">Its files will be removed for everyone. This cannot be undone.</p>
      <span style="padding: 10px 18px; border-radius: 6px; background: #2563eb; color: #fff">Delete</span>
    </div>`;
}

export function fixedAt({ x, y, width, height }: Box): string {
  return `position: fixed; z-index: 9999; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; border-radius: 6px`;
}
