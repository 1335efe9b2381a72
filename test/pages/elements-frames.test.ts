import { expect, it } from 'vitest';
import type { PageElement } from '../../common/pages/elements';
import { sharp } from '../../server/images/sharp';
import { area } from './elements-support';
import { serve, useCamera } from './site';

const { capture } = useCamera();
const button = (id: string) =>
  `<button id="${id}" style="all: unset; display: block; margin: 20px; width: 100px; height: 40px; background: #f00"></button>`;
const frame = (src: string, style = '') =>
  `<iframe src="${src}" style="display: block; border: 5px solid; padding: 5px; width: 300px; height: 100px; ${style}"></iframe>`;

async function framedPage() {
  const names = ['same', 'cross', 'nested', 'scaled', 'clipped', 'covered', 'hidden'];
  const { url } = await serve({
    ...Object.fromEntries(names.map((name) => [`/${name}`, button(name)])),
    '/outer': frame('/nested', 'height: 80px'),
  });
  // Another host name is another site, so the browser gives it a process of its own.
  const elsewhere = url.replace('127.0.0.1', 'localhost');
  return [
    frame(`${url}same`),
    frame(`${elsewhere}cross`),
    frame(`${elsewhere}outer`),
    frame(`${url}scaled`, 'transform: scale(0.5); transform-origin: 0 0'),
    `<div style="height: 50px; overflow: hidden">${frame(`${url}clipped`)}</div>`,
    `<div style="position: relative">${frame(`${url}covered`)}<div style="position: absolute; inset: 0 0 0 80px; background: #fff"></div></div>`,
    frame(`${url}hidden`, 'display: none'),
  ].join('');
}

it('lists what shows in frames of any origin, depth and scale, exactly where its pixels are', async () => {
  const { elements, png, width } = await capture(await framedPage());
  expect(elements.map((element) => [element.id, area(element)])).toEqual([
    ['same', 4000],
    ['cross', 4000],
    ['nested', 4000],
    ['scaled', 1000],
    ['clipped', 2000],
    ['covered', 2000],
  ]);
  const pixels = await sharp(png).removeAlpha().raw().toBuffer();
  const colourAt = (x: number, y: number) => pixels.readUIntBE(3 * (y * width + x), 3);
  for (const { x, y, width, height } of elements.flatMap(({ parts }) => parts))
    expect([colourAt(x, y), colourAt(x + width - 1, y + height - 1)]).toEqual([0xff0000, 0xff0000]);
});

it('finds an element in a frame by its listed selector, and by a plain one', async () => {
  const body = await framedPage();
  const { elements } = await capture(body);
  const selectors = [...elements.map(({ selector }) => selector), ...elements.map(({ id }) => `#${id}`)];
  const { targets } = await capture(body, {}, [...selectors, '#hidden', 'button']);
  const expected = elements.map(({ selector, parts }) => ({ selector, parts, framed: true, kin: [selector] }));
  expect(targets).toMatchObject([
    ...expected,
    ...expected,
    { id: 'hidden', parts: [] },
    { fault: expect.stringContaining('matches 5 visible elements') },
  ]);
});

it("prefers the page's own match, even a hidden one, and measures a frame as a whole", async () => {
  const { url } = await serve({ '/': button('buy') });
  const { targets, elements } = await capture(`<p id="buy" hidden>Buy</p>${frame(url)}`, {}, ['#buy', 'iframe']);
  expect(targets).toMatchObject([{ framed: false, parts: [] }, { kin: [elements[0].selector] }]);
  expect(area(targets[1] as PageElement)).toBe(320 * 120);
});

it('lists an empty frame as a picture, and does not wait for a lazy one', async () => {
  const { url } = await serve({ '/': button('buy') });
  const lazy = `<iframe loading="lazy" src="${url}" style="display: block; margin-top: 20000px"></iframe>`;
  const { elements, targets } = await capture(`<iframe title="Map"></iframe>${lazy}`, {}, ['iframe[title]']);
  expect(elements).toMatchObject([{ kind: 'image', text: 'Map' }]);
  expect(targets).toMatchObject([{ listed: true }]);
});
