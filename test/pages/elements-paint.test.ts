import { expect, it } from 'vitest';
import type { PageElement } from '../../common/pages/elements';
import { area, PICTURE } from './elements-support';
import { useCamera } from './site';

const { capture } = useCamera();

/** Every case says "Buy" in one font, and is 120×40 where its box counts. */
const BOX = 'all: unset; display: block; box-sizing: border-box; width: 120px; height: 40px; padding: 10px 30px;';
const tag = (name: string, style: string, inner = 'Buy') => `<${name} style="${BOX} ${style}">${inner}</${name}>`;
const within = (style: string, inner: string) => `<div style="${style}">${inner}</div>`;
const onclick = (html: string) => html.replace('<div', '<div onclick="0"');
const behind = `<img src="${PICTURE}" style="position: absolute; height: 44px; width: 200px">`;

const CASES: [name: string, html: string, kind: string, extent: 'box' | 'word'][] = [
  ['a solid button', tag('button', 'background: #c40'), 'button', 'box'],
  ['an outlined button', tag('button', 'border: 1px solid #888'), 'button', 'box'],
  ['a button with a ring', tag('button', 'box-shadow: 0 0 0 1px #888'), 'button', 'box'],
  ['a gradient button', tag('button', 'background: linear-gradient(red, blue)'), 'button', 'box'],
  ['a button in oklch', tag('button', 'background: oklch(0.6 0.2 30)'), 'button', 'box'],
  [
    'a button drawn by ::before',
    tag('button', 'position: relative').replace('style', 'class="drawn" style'),
    'button',
    'box',
  ],
  ['a white button on a picture', behind + tag('button', 'position: relative; background: #fff'), 'button', 'box'],
  ['a bare button', tag('button', ''), 'button', 'word'],
  ['a white button on white', tag('button', 'background: #fff'), 'button', 'word'],
  [
    'a navy button on navy',
    within('background: navy', tag('button', 'background: navy; color: #fff')),
    'button',
    'word',
  ],
  ['a clear border and shadow', tag('button', 'border: 2px solid #0000; box-shadow: 0 0 4px #0000'), 'button', 'word'],
  ['an underlined tab', tag('button', 'border-bottom: 2px solid'), 'button', 'word'],
  ['a padded link', tag('a', '', '<span>Buy</span>').replace('<a', '<a href="/"'), 'link', 'word'],
  ['a div with a handler', onclick(tag('div', 'background: #c40', '<span>Buy</span>')), 'button', 'box'],
  ['a div with a hand', tag('div', 'background: #c40; cursor: pointer', '<div>Buy</div>'), 'button', 'box'],
  ['a badge', tag('span', 'background: red'), 'text', 'box'],
  ['a badge around a span', tag('div', 'background: red', '<span>Buy</span>'), 'text', 'box'],
  ['a word on a bar', tag('div', 'background: #eee; width: 600px'), 'text', 'word'],
  ['a word in a sidebar', tag('aside', 'background: #eee; height: 200px'), 'text', 'word'],
  ['a heading with a rule', tag('h2', 'border-left: 4px solid'), 'heading', 'word'],
];

it('measures a box where it is painted, and else only the words', async () => {
  const style = `<style>body { font: 16px/20px sans-serif } .drawn::before { content: ''; position: absolute; inset: 0; z-index: -1; background: red }</style>`;
  const cells = CASES.map(([, html]) => within('padding: 4px', html));
  const { elements } = await capture(`${style}<p>Buy</p>${cells.join('')}`, { viewport: '800x1400' });
  const [word, ...listed] = elements.filter(({ text }) => text === 'Buy');
  const extentOf = (element: PageElement) =>
    area(element) === 120 * 40 ? 'box' : Math.abs(area(element) - area(word)) < 1 ? 'word' : area(element);
  expect(listed.map((element, i) => [CASES[i][0], element.kind, extentOf(element)])).toEqual(
    CASES.map(([name, , kind, extent]) => [name, kind, extent]),
  );
});

it('measures a wrapper over what is painted in it, and a card over its paint', async () => {
  const pair = tag('button', 'background: red') + tag('button', 'background: red; margin-top: 90px');
  const { targets } = await capture(
    `<div id="bare" style="padding: 50px">${pair}</div><div id="card" style="width: 300px; background: #ddd">${pair}</div>`,
    {},
    ['#bare', '#card'],
  );
  expect(targets.map((target) => area(target as PageElement))).toEqual([2 * 120 * 40, 300 * 170]);
  expect(targets).toMatchObject(Array(2).fill({ listed: false, kin: { length: 2 } }));
});

it('lists a badge in a line of text, and the content of a card or a row that takes clicks', async () => {
  const { elements } = await capture(`
    <p>Invoice 7 <span style="background: red; padding: 2px 8px">Overdue</span></p>
    <div style="cursor: pointer"><h3>Plan</h3><p>Small teams</p></div>
    <table><tr style="cursor: pointer"><td>Oslo</td><td>Open</td></tr></table>`);
  expect(elements.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'text Invoice 7 Overdue',
    'text Overdue',
    'heading Plan',
    'text Small teams',
    'text Oslo',
    'text Open',
  ]);
});

it('neither names a background picture after what stands on it, nor gives it those parts', async () => {
  const { elements } = await capture(`
    <style>header { width: 400px; height: 300px; display: flow-root; background: url("${PICTURE}") }</style>
    <header><h1>Welcome</h1><img alt="Logo" src="${PICTURE}"></header>`);
  expect(elements.map(({ kind, text }) => `${kind} ${text}`)).toEqual(['image ', 'heading Welcome', 'image Logo']);
  expect(elements.reduce((sum, element) => sum + area(element), 0)).toBeCloseTo(400 * 300, 0);
});

it('leaves out the padding and the empty bands of a picture', async () => {
  const { elements } = await capture(
    `<img src="${PICTURE}" style="padding: 30px; width: 100px; height: 100px; object-fit: contain">`,
  );
  expect(elements[0].box).toEqual({ x: 30, y: 55, width: 100, height: 50 });
});
