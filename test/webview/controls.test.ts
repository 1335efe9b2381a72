import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../common/models/options';
import { suggest } from '../../server/api/suggest/suggest';
import { images, LANDING, LANDING_PNG, page, services } from './support/subjects';
import { useWebview } from './support/use-webview';
import { see } from './support/webview';

const open = useWebview();
const BAD_HEAD = {
  state: 'failed',
  kind: 'input',
  message: 'There is no such file',
  setting: 'saliency.head',
} as const;

let image, landing;
beforeAll(async () => {
  image = await images({ 'landing.png': LANDING_PNG });
  landing = await page(LANDING);
});
afterAll(() => services.dispose());

test('an error from a setting names it and offers to open it', async () => {
  const view = await open({ status: BAD_HEAD });
  await see(view.alert).toHaveText(BAD_HEAD.message);
  await view.button('Open saliency.head').click();
  await see.poll(() => view.told('do')).toMatchObject([{ action: 'openSettings' }]);
});

test('the background "Default" overrides the setting', async () => {
  const view = await open({ ...image, options: { ...DEFAULT_OPTIONS, background: '#123456' } });
  await see(view.frame.getByRole('combobox', { name: 'Background' })).toHaveValue('#123456');
  await view.select('Background', 'Default');
  await see.poll(() => view.told('choose').at(-1)!.choices).toEqual({ background: '' });
});

test('a download over a map shows its progress, and a short step does not move the picture', async () => {
  const view = await open(image);
  const place = await view.picture.boundingBox();
  await view.post({ status: { state: 'working', progress: { message: 'Loading the model' } } });
  await see(view.frame.getByRole('progressbar', { name: 'Loading the model', includeHidden: true })).toBeAttached();
  expect(await view.picture.boundingBox()).toEqual(place);

  await view.post({ status: { state: 'working', progress: { message: 'Downloading the weights', fraction: 0.4 } } });
  await see(view.frame.getByText('Downloading the weights (40%)')).toBeVisible();
  await view.button('Cancel').click();
  await see.poll(() => view.told('cancel')).toHaveLength(1);
});

test('each capture option reaches the request, and an emptied one leaves it', async () => {
  const view = await open(landing);
  const type = (name: string, text: string) => async () => {
    await view.frame.getByRole('textbox', { name, exact: true }).fill(text);
    await view.page.keyboard.press('Enter');
  };
  let request = LANDING;
  for (const [step, change] of [
    [type('Hide', '#cookies, .chat'), { hide: ['#cookies, .chat'] }],
    [type('Hide 2', ' dialog '), { hide: ['#cookies, .chat', 'dialog'] }],
    [type('Hide', ''), { hide: ['dialog'] }],
    [type('Click', 'button.menu'), { click: ['button.menu'] }],
    [type('Wait for', '.chart'), { waitFor: '.chart' }],
    [type('Storage state', 'auth/user.json'), { storageState: 'auth/user.json' }],
    [type('Wait for', ''), { waitFor: undefined }],
    [() => view.select('Viewport', 'Phone'), { viewport: 'phone' }],
    [() => view.select('Theme', 'Dark'), { colorScheme: 'dark' }],
    [() => view.select('Length', 'Full page'), { fullPage: true }],
  ] as const) {
    await step();
    request = { ...request, ...change };
    await see.poll(() => view.told('capture').at(-1)?.request).toEqual(request);
    await view.post({ subject: { kind: 'page', request } });
  }
  expect(view.told('capture')).toHaveLength(10);

  await view.button('Choose a file…').click();
  await view.button('Sign in…').click();
  await view.post({ signedIn: true });
  await view.button('Sign out').click();
  await see.poll(() => view.told('do').map(({ action }) => action)).toEqual(['chooseCss', 'signIn', 'signOut']);
});

test('the capture options stay within reach when the capture fails on one', async () => {
  const subject = { kind: 'page', request: { ...LANDING, waitFor: '.never' } } as const;
  const view = await open({ subject, status: { state: 'failed', kind: 'input', message: 'Nothing matches .never' } });
  await see(view.frame.getByRole('textbox', { name: 'Wait for' })).toHaveValue('.never');
});

describe('suggestions', () => {
  const selector = '#start';
  let result;
  beforeAll(async () => void (result = await suggest(services, { ...LANDING, selector })));

  test('show their progress, and then each with its gain, its cost, a preview and its CSS', async () => {
    const view = await open(landing);
    const panel = view.frame.getByRole('region', { name: 'Make it stand out' });
    await view.post({
      suggesting: { selector, state: 'working', progress: { message: 'Trying a fill', fraction: 0.5 } },
    });
    await see(panel).toContainText(/Start free trial.*Trying a fill/);

    await view.post({ suggesting: { selector, state: 'done', result } });
    const [best] = result.suggestions;
    await see(panel.getByRole('article')).toHaveCount(result.suggestions.length);
    const card = panel.getByRole('article', { name: best.title, exact: true });
    await see(card).toContainText(/Seen by .+ · [\d.]+%/);
    await see(card).toContainText(`+${(100 * best.gain).toFixed(1)}`);
    await see(card).toContainText(/Paid for by|No one element loses/);
    for (const name of ['Copy CSS', 'Preview']) await card.getByRole('button', { name }).click();
    await view.button('Open its style rule').click();
    await see
      .poll(() => view.sent.slice(-3))
      .toMatchObject([
        { type: 'copy', text: best.css },
        { type: 'preview', index: 0 },
        { type: 'source', what: 'style', element: { selector } },
      ]);
  });

  test("a preview opens in Change, and the user's own view returns after it", async () => {
    const suggesting = { selector, state: 'done', result } as const;
    const view = await open({ ...landing, suggesting });
    await view.choose('Focus');
    const preview = await page(LANDING, { ...LANDING, cssText: result.suggestions[0].css });
    await view.post({ ...preview, suggesting: { ...suggesting, previewed: 0 } });
    await see(view.captions).toHaveText(['As it is', 'With the suggestion']);
    await view.button('End preview').click();
    await see.poll(() => view.told('preview')).toMatchObject([{ index: null }]);
    await view.post({ ...landing, suggesting });
    await see(view.frame.getByRole('radio', { name: 'Focus' })).toBeChecked();
  });

  test('say so where nothing helps, or where a setting is at fault', async () => {
    const none = { ...result, suggestions: [], summary: 'No change beats the noise.' };
    const view = await open({ ...landing, suggesting: { selector, state: 'done', result: none } });
    await see(view.frame.getByText(none.summary)).toBeVisible();
    await view.post({ suggesting: { selector, ...BAD_HEAD } });
    await see(view.alert).toHaveText(BAD_HEAD.message);
    await see(view.button('Open saliency.head')).toBeVisible();
  });
});
