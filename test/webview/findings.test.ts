import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MODELS } from '../../common/models/catalog';
import { images, LANDING, LANDING_PNG, page, services, template } from './support/subjects';
import { useWebview } from './support/use-webview';
import { see, type Webview } from './support/webview';

const open = useWebview();

let image, landing, dashboard, long;
beforeAll(async () => {
  image = await images({ 'landing.png': LANDING_PNG });
  landing = await page(LANDING);
  dashboard = await template('admin');
  long = await template('landing', { fullPage: true });
});
afterAll(() => services.dispose());

const column = async (view: Webview, name: string) =>
  (await view.rows('Elements').locator(`.${name}`).allTextContents()).map(parseFloat);
const descending = (values: number[]) => values.toSorted((a, b) => b - a);

test('findings come first, named by their elements and led by "seen by"', async () => {
  const view = await open(landing);
  await see(view.frame.getByRole('heading')).toHaveText(['Hotspots', 'Elements', 'Regions', 'Capture', 'Model']);
  await see(view.rows('Hotspots').first()).toHaveText(/^ANever guess when to water againSeen by .+ · [\d.]+%$/);
  await see(view.rows('Elements').first()).toHaveAccessibleName(/^Never guess .*, seen by .+, [\d.]+% of attention/);
});

test('a headline has one pin, and its row and its element agree', async () => {
  const view = await open(landing);
  await see(view.pins.and(view.frame.getByLabel('Never guess'))).toHaveCount(1);
  const share = /[\d.]+%/.exec(await view.rows('Hotspots').first().innerText())![0];
  await see(view.rows('Elements').first().locator('.share')).toHaveText(share);
});

test('a model with no density gives shares alone', async () => {
  const view = await open(await images({ 'landing.png': LANDING_PNG }, { model: 'cas' }));
  await see(view.rows('Hotspots').first()).toContainText(/[\d.]+% of attention$/);
  await see(view.frame.getByText(/seen by/i)).toHaveCount(0);
});

test('the models fold into one picker, which describes each', async () => {
  const view = await open(image);
  await see(view.model).toHaveAccessibleName('Model, Auto: UI');
  const radios = view.frame.getByRole('radiogroup', { name: 'Model' }).getByRole('radio');
  await see(radios).toHaveCount(0);
  await view.model.click();
  await see(radios).toHaveCount(MODELS.length);
  await see(view.frame.getByText('It needs no weights')).toBeInViewport();
  await view.model.click();

  await view.choose('SCAFI');
  await view.select('Fusion', 'Maximum');
  await see.poll(() => view.told('choose').at(-1)!.choices).toEqual({ model: 'scafi', fusion: 'maximum' });
});

test('the path numbers the hotspots as they are reached, with an arrow between each two', async () => {
  const view = await open(landing);
  await see(view.pins.first()).toHaveText('A');
  await view.choose('Path');
  const badges = view.rows('Hotspots').locator('.badge');
  await see(badges.first()).toHaveText('1');
  const stops = await badges.allTextContents();
  expect(stops).toEqual(stops.map((_, index) => `${index + 1}`));
  expect((await view.pins.allTextContents()).sort()).toEqual(stops);
  await see(view.picture.locator('.path > g')).toHaveCount(stops.length - 1);

  const { x, y } = landing.analyses[0].hotspots.find(({ order }) => order === 1);
  await view.pointAt(x / 1280, y / 720);
  await see(view.card).toContainText('reached 1st');
});

describe('the element list', () => {
  test('sorts by share or by density, and keeps the ranks', async () => {
    const view = await open(dashboard);
    await view.button(/^Show all \d+ elements$/).click();
    const [shares, ranks] = [await column(view, 'share'), await column(view, 'rank')];
    expect(shares).toEqual(descending(shares));

    await view.button('Sort by density').click();
    await see(view.button('Sort by density')).toHaveAttribute('aria-pressed', 'true');
    const densities = await column(view, 'density');
    expect(densities).toEqual(descending(densities));
    expect(await column(view, 'rank')).not.toEqual(ranks);
    expect(descending(await column(view, 'rank'))).toEqual(descending(ranks));
  });

  test('filters to buttons and links, also after a reload', async () => {
    const view = await open(dashboard);
    const others = view.rows('Elements').and(view.frame.getByLabel(/, (heading|text|image), /));
    await see(others.first()).toBeVisible();
    await view.choose('Buttons and links');
    await view.page.reload();
    await see(view.rows('Elements').first()).toHaveAccessibleName(/, (button|link), /);
    await see(others).toHaveCount(0);
  });

  test('ranks each screenful of a long page by itself', async () => {
    const view = await open(long);
    const groups = view.frame.getByRole('list', { name: 'Elements' }).locator('.group');
    const names = long.analyses[0].screens.map((_, index) => `Screenful ${index + 1}`);
    await see(groups).toHaveText(names);
    await see(groups.locator('+ .row .rank')).toHaveText(names.map(() => '1'));
  });
});

test("a click on the picture offers an element's source, its style rule and suggestions", async () => {
  const view = await open(landing);
  await view.pointAtElement('#start');
  await view.page.mouse.down();
  await view.page.mouse.up();
  const bar = view.frame.getByRole('group', { name: 'Actions for Start free trial' });
  for (const name of ['Go to source', 'Style rule', 'Make this stand out'])
    await bar.getByRole('button', { name }).click();
  await see
    .poll(() => view.sent.slice(-3))
    .toMatchObject([
      { type: 'source', what: 'source', element: { selector: '#start' } },
      { type: 'source', what: 'style', element: { selector: '#start' } },
      { type: 'suggest', selector: '#start' },
    ]);
});

test("a page's words stay text, in the lists and in an export", async () => {
  const [analysis] = landing.analyses;
  const text = '<img src=x> & \u0007"quoted"';
  const elements = analysis.elements.map((element) => ({ ...element, text }));
  const view = await open({ ...landing, analyses: [{ ...analysis, elements }] });
  await see(view.rows('Hotspots').first()).toContainText('<img src=x> &');
  await see(view.frame.locator('aside img')).toHaveCount(0);
  expect((await view.exported()).toString('latin1', 1, 4)).toBe('PNG');
});
