import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Keeper } from '../../client/regions/editing/keeper';
import { buy, logo, workspace } from './workspace';

const sized = (region: object, imageSize = '400x200') => ({ ...region, imageSize });
const DOUBLE = { width: 800, height: 400 };

/** As the first release wrote it, with what a user then added. */
const RELEASED = `{
  "version": 1,
  "regions": {
    // The hero
    "a.png": [
      // Agreed with marketing
      { "name": "Logo", "x": 10, "y": 20, "width": 30, "height": 40, /* why */ "owner": "brand" }, // top left
      { "name": "Buy", "x": 50, "y": 60, "width": 70, "height": 80 }
    ],
    "b.png": []
  }
}
`;

describe('the size that regions were drawn at', () => {
  it('is stored, and they follow an image that is exported larger', async () => {
    const site = workspace();
    await (await site.open('a.png')).save([logo]);
    expect(site.json()).toEqual({ version: 1, regions: { 'a.png': [sized(logo)] } });

    const { keeper, shown, save } = await site.open('a.png');
    keeper.fit([DOUBLE]);
    const doubled = { name: 'Logo', x: 20, y: 40, width: 60, height: 80 };
    expect(shown.at(-1)!.after).toEqual([doubled]);
    await save([doubled, buy]);
    expect(site.json().regions['a.png']).toEqual([sized(logo), sized(buy, '800x400')]);
  });

  it.each([
    [400, 900],
    [300, 200],
  ])('moves no box in an image that was cropped or extended to %d×%d', async (width, height) => {
    const site = workspace({ '.': { regions: { 'a.png': [sized(logo)] } } });
    expect((await site.open('a.png', { size: { width, height } })).regions).toEqual([logo]);
  });

  it('is absent from a released file, which opens whole and gains it when a box is moved', async () => {
    const site = workspace({ '.': RELEASED });
    const { regions, save } = await site.open('a.png', { size: DOUBLE });
    expect([regions, site.writes]).toEqual([[logo, buy], []]);
    await save([logo, { ...buy, x: 51 }]);
    expect(site.text().replaceAll(', "imageSize": "800x400"', '')).toBe(RELEASED.replace('"x": 50', '"x": 51'));
    expect(site.text().match(/imageSize/g)).toHaveLength(2);
  });

  it("never replaces a user's own field of that name", async () => {
    const site = workspace({ '.': { regions: { 'a.png': [{ ...logo, imageSize: 'large' }] } } });
    await (await site.open('a.png')).save([{ ...logo, x: 1 }]);
    expect(site.json().regions['a.png']).toEqual([{ ...logo, x: 1, imageSize: 'large' }]);
  });
});

describe('delete and undo', () => {
  const STAMPED = RELEASED.replaceAll(/"height": \d+/g, '$&, "imageSize": "400x200"');

  it.each([STAMPED, RELEASED])('gives the file back, also in a new window', async (text) => {
    const site = workspace({ '.': text });
    const { save } = await site.open('a.png');
    await save([buy]);
    await save([]);
    expect(site.json().regions['a.png']).toEqual([]);
    const reloaded = await site.open('a.png');
    await reloaded.save([buy]);
    await reloaded.save([logo, buy]);
    expect(site.text()).toBe(text);
  });

  it("keeps the region's own fields, and what the user has written since", async () => {
    const site = workspace({ '.': STAMPED });
    const { save } = await site.open('a.png');
    await save([buy]);
    site.put(`// Since\n${site.text()}`);
    await save([logo, buy]);
    expect(site.json().regions['a.png']).toEqual([sized({ ...logo, owner: 'brand' }), sized(buy)]);
    for (const comment of ['// Since', '/* why */', '// top left', '// Agreed']) expect(site.text()).toContain(comment);
  });

  it("puts no other part of the file into the editor's saved state", async () => {
    const site = workspace({
      '.': { regions: { 'a.png': [logo] }, checks: [{ page: 'http://me:hunter2@localhost:5173' }] },
    });
    await (await site.open('a.png')).save([]);
    expect(site.savedState()).toContain('Logo');
    expect(site.savedState()).not.toContain('hunter2');
  });

  it('does not hand those fields to a new region of the same name', async () => {
    const site = workspace({ '.': STAMPED });
    const { save } = await site.open('a.png');
    await save([buy]);
    await save([buy, { ...logo, x: 99 }]);
    expect(site.text()).not.toContain('brand');
  });
});

describe('renaming a region', () => {
  const uses = (name: string) => [
    { region: name, minShare: 0.1 },
    { region: 'Buy', outranks: name },
  ];

  it('updates its checks in every configuration, and so does the undo', async () => {
    const configs = (name: string) => ({
      '.': {
        regions: {
          'ui/a.png': [sized({ ...logo, name }), sized(buy)],
          'old.png': [{ ...logo, name }],
          'b.png': [logo],
        },
        checks: [
          { image: './ui/a.png', baseline: 'old.png', expect: uses(name) },
          { image: 'b.png', expect: uses('Logo') },
          { half: 'written' },
        ],
      },
      e2e: { checks: [{ image: '../ui/a.png', expect: uses(name) }] },
    });
    const site = workspace(configs('Logo'));
    const { save } = await site.open('ui/a.png');
    for (const name of ['Brand', 'Logo']) {
      await save([{ ...logo, name }, buy]);
      expect({ '.': site.json(), e2e: site.json('e2e') }).toEqual(configs(name));
    }
  });

  it('keeps a check of several viewports whole', async () => {
    const check = { page: 'index.html', viewport: ['desktop', 'phone'], expect: [{ region: 'Logo', minShare: 0 }] };
    const site = workspace({
      '.': { regions: { 'index.html': [logo], 'index.html (phone)': [logo] }, checks: [check] },
    });
    await (await site.open(site.side('index.html', 'phone'))).save([{ ...logo, name: 'Brand' }]);
    expect(site.text()).not.toContain('Logo');
  });
});

it("saves a page's regions by address and viewport, without its secrets", async () => {
  const site = workspace();
  await (await site.open(site.side('http://me:hunter2@localhost:5173/cart/?token=s3cret', 'phone'))).save([logo]);
  expect(site.text()).not.toMatch(/hunter2|s3cret/);
  const regionsAt = async (page: string, viewport: string) => (await site.open(site.side(page, viewport))).regions;
  expect(await regionsAt('localhost:5173/cart?token=s3cret', 'phone')).toEqual([logo]);
  expect(await regionsAt('localhost:5173/cart?token=s3cret', 'desktop')).toEqual([]);
  expect(await regionsAt('localhost:5173/cart?tab=two', 'phone')).toEqual([]);
});

describe('a configuration in a subfolder', () => {
  const outer = { regions: { 'ui/a.png': [sized(logo)] } };

  it.each(['', '{}', '{ "checks": [', '{ "regions": { "a.png": [] } }'])(
    'hides no region when it is %j',
    async (ui) => {
      expect((await workspace({ '.': outer, ui }).open('ui/a.png')).regions).toEqual([logo]);
    },
  );

  it('adds its own, and each region is edited where it is', async () => {
    const site = workspace({ '.': outer, ui: { regions: { 'a.png': [sized(buy)] } } });
    const { regions, save } = await site.open('ui/a.png');
    expect(regions).toEqual([buy, logo]);
    await save([buy, { ...logo, x: 1 }]);
    expect([site.writes, site.json().regions['ui/a.png']]).toEqual([
      ['saliency.config.json'],
      [sized({ ...logo, x: 1 })],
    ]);
  });
});

it('edits the image before in a comparison, unless it is fixed', async () => {
  const site = workspace({ '.': { regions: { 'a.png': [sized(logo)], 'b.png': [sized(logo)] } } });
  await (await site.open('b.png', { before: site.side('a.png') })).save([{ ...logo, name: 'Old' }], 'before');
  const regions = { 'a.png': [sized({ ...logo, name: 'Old' })], 'b.png': [sized(logo)] };
  expect(site.json()).toEqual({ regions });

  const fixed = await site.open('b.png', { before: { ...site.side('a.png'), isFixed: true } });
  await fixed.save([], 'before');
  expect([fixed.shown[0].beforeIsFixed, site.json()]).toEqual([true, { regions }]);
});

it('writes a burst of moves together, with its tail, and echoes none of them', async () => {
  const site = workspace({ '.': { regions: { 'a.png': [logo] } } });
  const { keeper, shown, save } = await site.open('a.png');
  await save([{ ...logo, x: 0 }]);
  for (let x = 1; x <= 200; x++) keeper.save([{ ...logo, x }]);
  await expect.poll(() => site.json().regions['a.png'][0].x).toBe(200);
  await keeper.reload();
  expect([site.writes.length, shown.length]).toEqual([2, 1]);
});

it('keeps what another view has saved meanwhile', async () => {
  const site = workspace();
  const [first, second] = [await site.open('a.png'), await site.open('a.png')];
  await Promise.all([first.save([logo]), second.save([buy])]);
  expect(site.json().regions['a.png']).toEqual([sized(logo), sized(buy)]);
});

it('leaves a file that does not parse as it is, and says why', async () => {
  const site = workspace({ '.': '{ "regions": ' });
  const { shown, save } = await site.open('a.png');
  await save([logo]);
  await expect.poll(() => shown.length).toBe(2);
  expect(shown[1]).toMatchObject({
    after: [],
    problem: expect.stringMatching(/^saliency.config.json:1:\d+: not valid/),
  });
  expect(site.writes).toEqual([]);
});

it('stores what the view shows after any burst of gestures and undos', async () => {
  const gesture = fc.tuple(fc.constantFrom('add', 'move', 'rename', 'delete', 'undo', 'pause'), fc.nat(99));
  await fc.assert(
    fc.property(fc.array(gesture, { maxLength: 12, size: 'max' }), async (gestures) => {
      const site = workspace({ '.': RELEASED });
      const { keeper, regions } = await site.open('a.png');
      const history = [regions];
      for (const [turn, [kind, n]] of gestures.entries()) {
        const now = history.at(-1)!;
        const change = (fields: object) =>
          now.map((old, index) => (index === n % now.length ? { ...old, ...fields } : old));
        if (kind === 'pause') await keeper.saved();
        if (kind === 'undo' && history.length > 1) history.pop();
        if (kind === 'add') history.push([...now, { ...buy, name: `New ${turn}` }]);
        if (kind === 'move') history.push(change({ x: n }));
        if (kind === 'rename') history.push(change({ name: `"${turn}"` }));
        if (kind === 'delete') history.push(now.toSpliced(n % now.length, 1));
        keeper.save(history.at(-1)!);
      }
      await keeper.saved();
      expect((await site.open('a.png')).regions).toEqual(history.at(-1));

      while (history.length) keeper.save(history.pop()!);
      await keeper.saved();
      expect(site.json().regions['a.png']).toMatchObject([{ ...logo, owner: 'brand' }, buy]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('saves an edit that comes before the regions are read again, as after a move', async () => {
  const site = workspace();
  const { save, shown } = await site.open('a.png');
  await save([logo]);
  const log = { read: () => [], write() {} };
  const keeper = new Keeper({ after: site.side('a.png') }, log, () => {}, { ...shown[0], after: [logo] });
  keeper.save([logo, buy]);
  await keeper.saved();
  expect(site.json().regions['a.png']).toEqual([sized(logo), buy]);
});
