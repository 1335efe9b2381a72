import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { images, LANDING, LANDING_PNG, page, services } from './support/subjects';
import { useWebview } from './support/use-webview';
import { see, type Webview } from './support/webview';

const open = useWebview();
const START = { name: 'Start', x: 320, y: 360, width: 256, height: 144 };
const near = (pixels: number) => expect.toSatisfy((value) => Math.abs(value - pixels) <= 2);

let image, pair;
beforeAll(async () => {
  image = await images({ 'landing.png': LANDING_PNG });
  pair = await images({ 'old.png': LANDING_PNG, 'new.png': LANDING_PNG });
});
afterAll(() => services.dispose());

const openWith = (after, subject = image, more = {}) => open({ ...subject, regions: { before: [], after, ...more } });
const seeSaved = (view: Webview, regions, side = 'after') => see(() => expect(view.state.regions![side]).toEqual(regions)).toPass({ timeout: 30_000 });
const boxOf = (view: Webview, name: string) => view.frame.getByRole('group', { name: new RegExp(`^${name},`) });

test('a region is drawn, named, moved and resized by mouse', async () => {
  const view = await openWith([]);
  await view.button('Draw a region').click();
  await view.drag([0.15, 0.15], [0.35, 0.45]);
  await view.page.keyboard.type('<i>Hero\n');
  await see(view.rows('Regions')).toHaveAccessibleName(/^<i>Hero, seen by .+, [\d.]+% of attention, [\d.]+× its area, rank 1$/);
  await view.drag([0.17, 0.4], [0.67, 0.8]);
  await view.drag([0.85, 0.85], [0.95, 0.95]);
  await seeSaved(view, [{ name: '<i>Hero', x: near(832), y: near(396), width: near(384), height: near(288) }]);
  expect(view.told('regions')).toHaveLength(4);
});

test('a region is added, moved, resized, deleted and brought back by keyboard', async () => {
  const view = await openWith([]);
  const { keyboard } = view.page;
  await view.stage.press('1');
  await view.stage.press('r');
  await keyboard.type('Middle\n');
  await see.poll(() => view.state.regions!.after[0]?.name).toBe('Middle');
  const [middle] = view.state.regions!.after;
  for (const key of ['ArrowRight', 'Alt+ArrowLeft', 'Shift+ArrowDown']) await keyboard.press(key);
  const changed = { ...middle, x: middle.x + 7, height: middle.height + 8 };
  await seeSaved(view, [changed]);
  for (const [key, regions] of [
    ['Delete', []],
    ['ControlOrMeta+z', [changed]],
    ['ControlOrMeta+z', [{ ...middle, x: changed.x }]],
    ['ControlOrMeta+Shift+z', [changed]],
  ] as const) {
    await keyboard.press(key);
    await seeSaved(view, regions);
  }
});

describe('a held arrow key', () => {
  async function hold() {
    const view = await openWith([START]);
    await boxOf(view, 'Start').focus();
    await view.page.keyboard.down('Alt');
    for (let repeat = 0; repeat < 30; repeat++) await view.page.keyboard.down('ArrowRight');
    return view;
  }

  test('is one edit and one step of undo', async () => {
    const view = await hold();
    await view.page.keyboard.up('ArrowRight');
    await view.page.keyboard.up('Alt');
    await seeSaved(view, [{ ...START, x: 350 }]);
    expect(view.told('regions')).toHaveLength(1);
    await view.page.keyboard.press('ControlOrMeta+z');
    await seeSaved(view, [START]);
    await see(view.button('Undo')).toBeDisabled();
  });

  test('keeps its whole move through a reload', async () => {
    const view = await hold();
    await view.page.reload();
    await seeSaved(view, [{ ...START, x: 350 }]);
    await view.button('Undo').click();
    await seeSaved(view, [START]);
  });
});

test.each([
  ['moving', [0.3, 0.6], false],
  ['drawing', [0.6, 0.2], true],
] as const)('Escape cancels %s', async (_, [u, v], draws) => {
  const view = await openWith([START]);
  const before = await boxOf(view, 'Start').boundingBox();
  if (draws) await view.button('Draw a region').click();
  await view.pointAt(u, v);
  await view.page.mouse.down();
  await view.pointAt(0.8, 0.4, 3);
  await view.page.keyboard.press('Escape');
  await view.pointAt(0.9, 0.5, 3);
  await view.page.mouse.up();
  await see(view.rows('Regions')).toHaveCount(1);
  expect(await boxOf(view, 'Start').boundingBox()).toEqual(before);
  expect(view.told('regions')).toEqual([]);
});

test('a region can be dragged under a larger one, even a selected one', async () => {
  const whole = { name: 'Whole', x: 40, y: 40, width: 1200, height: 640 };
  const view = await openWith([START, whole]);
  await view.rows('Regions').last().click();
  await view.drag([0.35, 0.6], [0.45, 0.6]);
  await seeSaved(view, [{ ...START, x: near(448) }, whole]);
});

test('a region can be dragged by a point where a pin lies, and the pin still gives its card', async () => {
  const whole = { name: 'Whole', x: 0, y: 0, width: 1000, height: 700 };
  const view = await openWith([whole]);
  const { x, y, width, height } = (await view.marker(1).boundingBox())!;
  await view.page.mouse.move(x + width / 2, y + height / 2);
  await see(view.card.locator('.badge')).toHaveText('A');
  await view.page.mouse.down();
  await view.page.mouse.move(x + 60, y + height / 2, { steps: 3 });
  await view.page.mouse.up();
  await see.poll(() => view.state.regions!.after[0].x).toBeGreaterThan(40);
});

describe('in a comparison', () => {
  async function rename(view: Webview, name: string) {
    await view.rows('Regions').press('F2');
    await view.page.keyboard.type(`${name}\n`);
  }

  test.each([
    ['the image before alone', [], []],
    ['both images', [START], [{ ...START, name: 'Trial' }]],
  ])('a region of %s is renamed, and the name can be undone', async (_, after, renamed) => {
    const view = await openWith(after, pair, { before: [START] });
    await rename(view, 'Trial');
    await seeSaved(view, [{ ...START, name: 'Trial' }], 'before');
    await seeSaved(view, renamed);
    await see(view.rows('Regions')).toHaveAccessibleName(/^Trial, .*no clear change$/);
    await view.button('Undo').click();
    await seeSaved(view, [START], 'before');
    await seeSaved(view, after);
  });

  test("HEAD's own region offers no renaming", async () => {
    const view = await openWith([], pair, { before: [START], beforeIsFixed: true });
    await view.rows('Regions').press('F2');
    await see(view.button('Rename')).toBeDisabled();
    await see(view.frame.getByRole('textbox')).toHaveCount(0);
  });
});

test('a region on a page is saved, and names the hotspot in it', async () => {
  const view = await openWith([], await page(LANDING));
  await view.page.keyboard.down('Shift');
  await view.drag([0.06, 0.26], [0.49, 0.43]);
  await view.page.keyboard.up('Shift');
  await view.page.keyboard.type('Promise\n');
  await seeSaved(view, [expect.objectContaining({ name: 'Promise' })]);
  await see(view.rows('Hotspots').first()).toContainText('Promise');
});

test('a change of the configuration from elsewhere cannot be undone away', async () => {
  const view = await openWith([]);
  await view.button('Add a region').click();
  await see(view.button('Undo')).toBeEnabled();
  await view.post({ regions: { before: [], after: [START] } });
  await see(view.button('Undo')).toBeDisabled();
});

test("a pasted image's regions go when it does", async () => {
  const view = await open({ ...image, subject: { kind: 'clipboard' }, regions: null });
  await view.button('Add a region').click();
  await see(view.rows('Regions')).toHaveCount(1);
  await view.post({ status: { state: 'empty' }, pictures: [], analyses: [] });
  await view.post({ ...image, status: { state: 'done' } });
  await view.done();
  await see(view.rows('Regions')).toHaveCount(0);
});
