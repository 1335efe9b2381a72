import { describe, expect, it } from 'vitest';
import type { PageElement } from '../../common/pages/elements';
import { sharp } from '../../server/images/sharp';
import { area, PICTURE } from './elements-support';
import { useCamera } from './site';

const { capture } = useCamera();

it('lists buttons, links, headings, fields, images and text, each once', async () => {
  const { elements } = await capture(`
    <h1>Big <em>news</em></h1>
    <p id="intro">Some <b>bold</b> words and <a href="/more">a link</a>.</p>
    <h2><a href="/story">A linked heading</a></h2>
    <button data-testid="buy"><svg width="9" height="9"></svg><span>Buy</span></button>
    <label for="secret">Password</label><input id="secret" type="password" value="never shown">
    <input type="submit" name="go" value="Send">
    <img alt="A chart" src="${PICTURE}">
    <a class="logo" href="/"><img alt="Home" src="${PICTURE}"></a>
    <div><span class="price">$5</span></div>`);
  expect(elements.map(({ kind, selector, text }) => [kind, selector, text])).toEqual([
    ['heading', 'h1', 'Big news'],
    ['text', '#intro', 'Some bold words and a link.'],
    ['link', 'a[href="/more"]', 'a link'],
    ['link', 'a[href="/story"]', 'A linked heading'],
    ['button', '[data-testid="buy"]', 'Buy'],
    ['text', 'label[for="secret"]', 'Password'],
    ['field', '#secret', 'Password'],
    ['button', 'input[name="go"]', 'Send'],
    ['image', 'img[alt="A chart"]', 'A chart'],
    ['link', 'a[href="/"]', 'Home'],
    ['text', 'span.price', '$5'],
  ]);
  expect(elements[0].box.width, 'a heading is as wide as its text').toBeLessThan(300);
  expect(elements[9].box.height, 'a link is as high as its picture').toBeGreaterThanOrEqual(100);
});

describe('how much of a 100×40 button shows', () => {
  const button = (style = '') => `<button style="width: 100px; height: 40px; display: block; ${style}">Buy</button>`;
  const over = (style: string) => `${button()}<div style="position: absolute; inset: 0; ${style}"></div>`;
  const CASES: [string, string, number][] = [
    ['plain', button(), 4000],
    ['ignoring the pointer', button('pointer-events: none'), 4000],
    ['under a clear layer', over(''), 4000],
    ['under a light tint', over('background: #0003'), 4000],
    ['under a faded-out panel', over('background: red; opacity: 0'), 4000],
    [
      'under a decoration',
      `${button()}<svg style="position: absolute; inset: 0; pointer-events: none" height="50"></svg>`,
      4000,
    ],
    ['escaping a clip', `<div style="overflow: hidden; height: 0">${button('position: absolute')}</div>`, 4000],
    ['half under a panel', over('left: 50px; background: oklch(0.5 0.1 20)'), 2000],
    ['half clipped', `<div style="overflow: hidden; height: 20px">${button()}</div>`, 2000],
    ['half off the screen', button('margin-left: -50px'), 2000],
    ['display: none', button('display: none'), 0],
    ['visibility: hidden', button('visibility: hidden'), 0],
    ['in a see-through parent', `<div style="opacity: 0">${button()}</div>`, 0],
    ['for screen readers only', button('position: absolute; clip-path: inset(50%)'), 0],
    ['in a closed section', `<details><summary></summary>${button()}</details>`, 0],
    ['in a collapsed parent', `<div style="overflow: hidden; height: 0">${button()}</div>`, 0],
    ['under a panel', over('background: white'), 0],
    ['under a panel that ignores the pointer', over('background: white; pointer-events: none'), 0],
    ['under a gradient', over('background: linear-gradient(red, blue)'), 0],
    ['behind its parent', `<div style="background: white">${button('position: relative; z-index: -1')}</div>`, 0],
    [
      'under a web component',
      `${button()}<div><template shadowrootmode="open"><div style="position: absolute; inset: 0; background: red"></div></template></div>`,
      0,
    ],
  ];

  it.each([
    ['on the first screenful', 0],
    ['far below the fold', 2000],
  ])('%s', async (_, top) => {
    const cells = CASES.map(
      ([, body], i) => `<div id="case-${i}" style="position: relative; height: 50px">${body}</div>`,
    );
    const { elements, targets } = await capture(
      `<div style="height: ${top}px"></div>${cells.join('')}`,
      { viewport: '400x1200', fullPage: top > 0 },
      CASES.map((_, i) => `#case-${i} button`),
    );
    expect(targets.map((target, i) => [CASES[i][0], area(target as PageElement)])).toEqual(
      CASES.map(([name, , shown]) => [name, shown]),
    );
    expect(elements.filter(({ text }) => text === 'Buy')).toHaveLength(CASES.filter(([, , shown]) => shown).length);
  });
});

it.each([
  ['a dialog', '<dialog><button>Accept</button></dialog><script>document.querySelector("dialog").showModal()</script>'],
  [
    'a scrim',
    '<div style="position: fixed; inset: 0; background: #0008; padding: 200px"><button>Accept</button></div>',
  ],
])('gives nothing to what lies behind %s', async (_, modal) => {
  const { elements } = await capture(`<h1>Title</h1><button>Buy</button>${modal}`);
  expect(elements.map(({ text }) => text)).toEqual(['Accept']);
});

it('gives the words over a picture to the heading, not to the picture', async () => {
  const { elements } = await capture(
    `<img src="${PICTURE}"><h1 style="position: absolute; top: 0; left: 20px; font-size: 20px">Sale</h1>`,
  );
  expect(area(elements[0]) + area(elements[1])).toBeCloseTo(200 * 100, 0);
});

it('makes selectors that match one element each, and that avoid generated names', async () => {
  const body = `
    <button id=":r1:" class="css-1x2y3z">One</button><button id="twice">Two</button><button id="twice">Three</button>
    <button id="1 odd.id">Four</button><a href='/a"b\\c'>Five</a><ul id="list"><li>Six</li><li>Seven</li></ul>
    <my-card><template shadowrootmode="open"><button>Eight</button><p><slot></slot></p></template>Nine</my-card>`;
  const { elements } = await capture(body);
  const selectors = elements.map(({ selector }) => selector);
  expect(elements.map(({ text }) => text).join(' ')).toBe('One Two Three Four Five Six Seven Eight Nine');
  expect(selectors.join(' ')).not.toMatch(/r1|css-|twice/);
  const { targets } = await capture(body, {}, selectors);
  expect(targets).toMatchObject(elements.map(({ text, box }) => ({ text, box })));
});

it('says why a selector means no one element, and takes the one that shows of two', async () => {
  const { targets } = await capture('<b>One</b> <b>Two</b> <i hidden>Phone</i> <i>Desktop</i>', {}, [
    '#nope',
    'b',
    'b[',
    'i',
  ]);
  expect(targets).toMatchObject([
    { fault: 'matches nothing on the page' },
    { fault: expect.stringContaining('matches 2 visible elements') },
    { fault: expect.stringContaining('cannot be looked up') },
    { text: 'Desktop' },
  ]);
});

it('puts each box of a full page where its pixels are, with pinned bars and screen-high sections', async () => {
  const { elements, png, height } = await capture(
    `<style>button { all: unset; display: block; width: 100px; height: 40px; background: #f00 } html { scroll-behavior: smooth }</style>
    <button style="position: sticky; top: 0"></button><button style="position: fixed; bottom: 0; right: 0"></button>
    <div style="height: calc(100vh - 40px)"></div><button></button><div style="height: 19000px; width: 3000px"></div><button></button>`,
    { fullPage: true },
  );
  expect(await sharp(png).metadata()).toMatchObject({ width: 1280, height });
  expect(elements.map(({ box }) => box.y)).toEqual([0, 680, 720, 19760]);
  const pixels = await sharp(png).removeAlpha().raw().toBuffer();
  const colours = elements.map(({ box }) => pixels.readUIntBE(3 * ((box.y + 20) * 1280 + box.x + 50), 3));
  expect(colours).toEqual(Array(4).fill(0xff0000));
});
